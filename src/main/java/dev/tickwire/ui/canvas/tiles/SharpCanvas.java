package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/**
 * A canvas with exactly one pixel for each of the screen's. JavaFX backs a canvas at the next whole scale, 200% on a
 * screen at 125%, and blurs it by shrinking; so this one is made smaller, and enlarged by as much.
 *
 * <p>All of them share one {@link CanvasBudget}. A visible one always keeps its look, and an invisible one may go blank.
 */
public final class SharpCanvas extends Group {
    private static final int BYTES_PER_PIXEL = 4;

    private final CanvasBudget budget;
    private final Affine placement = new Affine();
    private final double backingScale = Math.ceil(Screen.getScreens().stream()
            .mapToDouble(Screen::getOutputScaleX)
            .max()
            .orElse(1));
    private double density = 1;
    private @Nullable Canvas canvas;

    public SharpCanvas() {
        this(CanvasBudget.SHARED);
    }

    SharpCanvas(CanvasBudget budget) {
        this.budget = budget;
        setAutoSizeChildren(false);
        getTransforms().add(placement);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Empties and sizes the canvas, at the origin. The context draws in canvas units as the camera sees them. */
    public GraphicsContext begin(double width, double height, double outputScale, Camera camera) {
        density = outputScale / backingScale;
        if (canvas == null) {
            canvas = new Canvas();
            getChildren().setAll(canvas);
        }
        canvas.setWidth(Math.ceil(width * density));
        canvas.setHeight(Math.ceil(height * density));
        budget.charge(
                this,
                Math.round(canvas.getWidth() * canvas.getHeight() * backingScale * backingScale * BYTES_PER_PIXEL));
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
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

    boolean isBlank() {
        return getChildren().isEmpty();
    }

    /** What is visible stays so as an image, whose texture JavaFX can free and fill again by itself. */
    void giveUpTexture() {
        Canvas painted = Objects.requireNonNull(canvas);
        canvas = null;
        getChildren().clear();
        if (isVisible()) {
            SnapshotParameters exact = new SnapshotParameters();
            exact.setFill(Color.TRANSPARENT);
            exact.setTransform(Transform.scale(backingScale, backingScale));
            ImageView still = new ImageView(painted.snapshot(exact, null));
            still.setFitWidth(painted.getWidth());
            still.setFitHeight(painted.getHeight());
            getChildren().add(still);
        }
        // Dropping it frees nothing, as JavaFX holds on to what was in a hidden node. Drawing it with no size does, at
        // once.
        painted.setWidth(0);
        painted.snapshot(null, null);
    }
}
