package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import dev.tickwire.model.shape.Part;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;

/** Leaves the stretching to JavaFX. */
final class CanvasStretcher implements Stretcher {
    private final SharpCanvas canvas = new SharpCanvas();

    @Override
    public Node node() {
        return canvas;
    }

    @Override
    public void show(List<Part> parts, double width, double height, double outputScale) {
        GraphicsContext graphics = canvas.begin(width, height, outputScale, Camera.HOME);
        canvas.place(0, 0, 1);
        for (Part part : parts) {
            Box from = part.source();
            Box to = part.target();
            graphics.drawImage(
                    part.image(),
                    from.x(),
                    from.y(),
                    from.width(),
                    from.height(),
                    to.x(),
                    to.y(),
                    to.width(),
                    to.height());
        }
    }
}
