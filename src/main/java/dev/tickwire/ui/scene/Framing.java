package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Aims the camera. It keeps the whole level in view until the user looks somewhere else. */
final class Framing {
    /** In pixels of the screen. */
    private static final double MARGIN = 24;

    private final SceneViewModel scene;
    private double width;
    private double height;
    private @Nullable Camera whole;

    Framing(SceneViewModel scene) {
        this.scene = scene;
    }

    /** To be called before each painting. */
    void resize(double newWidth, double newHeight) {
        if (whole != null && newWidth == width && newHeight == height) {
            return;
        }
        Point centre = camera().visible(width, height).centre();
        width = newWidth;
        height = newHeight;
        if (whole == null || whole.equals(camera())) {
            frame(Sprites.extent(scene.sprites()));
            whole = camera();
        } else {
            scene.camera.set(camera().centredOn(centre, width, height));
        }
    }

    /** Takes effect when the scene is next painted. */
    void frameAll() {
        whole = null;
    }

    /** Takes in what an edit has added or moved, unless the user has looked somewhere else. */
    void keepAllInView() {
        if (camera().equals(whole)) {
            frameAll();
        }
    }

    void frameSelection() {
        scene.selection().stream()
                .map(sprite -> sprite.kind() == Figure.Kind.PLANE ? Box.around(sprite.at(), 0) : sprite.area())
                .reduce(Box::union)
                .ifPresent(area -> frame(Optional.of(area)));
    }

    /** Pans as little as it takes to have some room around a sprite. */
    void include(Sprite sprite) {
        Box around = Box.around(sprite.at(), Math.min(width, height) / 4 / camera().scale());
        if (whole != null
                && (!camera().equals(whole) || !camera().visible(width, height).contains(sprite.at()))) {
            scene.camera.set(camera().including(around, new Box(0, 0, width, height)));
        }
    }

    void zoom(double factor) {
        scene.camera.set(camera().zoomed(factor, new Point(width / 2, height / 2)));
    }

    private void frame(Optional<Box> area) {
        scene.camera.set(
                Camera.framing(area.orElse(Box.around(Point.ORIGIN, 0)).grown(MARGIN), new Box(0, 0, width, height)));
    }

    private Camera camera() {
        return scene.camera.get();
    }
}
