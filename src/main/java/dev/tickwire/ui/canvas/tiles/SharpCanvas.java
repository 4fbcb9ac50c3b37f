package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.ui.canvas.geometry.Camera;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.transform.Affine;
import javafx.stage.Screen;

/**
 * A canvas with exactly one pixel for each of the screen's. JavaFX backs a canvas at the next whole scale, 200% on a
 * screen at 125%, and blurs it by shrinking; so this one is made smaller, and enlarged by as much.
 */
public final class SharpCanvas extends Canvas {
    private final Affine placement = new Affine();
    private final double backingScale = Math.ceil(Screen.getScreens().stream()
            .mapToDouble(Screen::getOutputScaleX)
            .max()
            .orElse(1));
    private double density = 1;

    public SharpCanvas() {
        getTransforms().add(placement);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Empties and sizes the canvas, at the origin. The context draws in canvas units as the camera sees them. */
    public GraphicsContext begin(double width, double height, double outputScale, Camera camera) {
        density = outputScale / backingScale;
        setWidth(Math.ceil(width * density));
        setHeight(Math.ceil(height * density));
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, getWidth(), getHeight());
        double scale = camera.scale() * density;
        graphics.setTransform(scale, 0, 0, scale, camera.x() * density, camera.y() * density);
        place(0, 0, 1);
        return graphics;
    }

    /** Setting a transform, even to what it is, has JavaFX draw the canvas again. */
    public void place(double x, double y, double enlargement) {
        double size = enlargement / density;
        if (placement.getTx() != x || placement.getTy() != y || placement.getMxx() != size) {
            placement.setToTransform(size, 0, x, 0, size, y);
        }
    }
}
