package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;

/** A part of the canvas, of any shape. */
@FunctionalInterface
public interface Patch {
    boolean meets(Box area);
}
