package dev.tickwire.ui.canvas.tiles;

import dev.tickwire.edit.Box;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.image.Image;

/** Shows parts of images at other sizes than their own. */
sealed interface Stretcher permits CanvasStretcher, PixelStretcher {
    /**
     * A part of an image and where it goes.
     *
     * @param source in the image's pixels
     * @param target in the view's coordinates, on whole pixels of the screen
     */
    record Part(Image image, Box source, Box target) {}

    /** A graphics card stretches a screenful smoothly in no time; JavaFX without one takes most of a frame to do it roughly. */
    static Stretcher quickest() {
        return Platform.isSupported(ConditionalFeature.SCENE3D) ? new CanvasStretcher() : new PixelStretcher();
    }

    Node node();

    /** Shows these parts, none of which overlaps another, and nothing else. */
    void show(List<Part> parts, double width, double height, double outputScale);
}
