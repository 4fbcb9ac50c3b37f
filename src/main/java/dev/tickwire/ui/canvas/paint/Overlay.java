package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;

/** Something drawn afresh above the cached picture whenever the view or it changes. */
public interface Overlay {
    /** Whether there is nothing to draw, so that the layer can be left out of the frame. */
    boolean isBlank();

    void paint(Pen pen, Box visible);
}
