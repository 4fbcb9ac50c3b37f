package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import java.util.function.BiConsumer;
import javafx.scene.Cursor;

/** One drag. It edits nothing itself, but proposes something for each place of the pointer. */
interface Gesture {
    Proposal at(Pointer pointer);

    /**
     * What a drag shows while the pointer is at one place, and what letting go there does.
     *
     * @param preview how the cached picture differs, which must be the same throughout a gesture
     * @param offset how far from their places the items that it lifts are shown
     * @param hint what to tell the user beside the pointer; empty for nothing
     * @param drawing paints above the cached picture, and is given the part of the canvas that is in view
     */
    record Proposal(
            Cursor cursor, Preview preview, Point offset, String hint, BiConsumer<Pen, Box> drawing, Runnable commit) {
        Proposal(Cursor cursor, Preview preview, BiConsumer<Pen, Box> drawing, Runnable commit) {
            this(cursor, preview, Point.ORIGIN, "", drawing, commit);
        }
    }
}
