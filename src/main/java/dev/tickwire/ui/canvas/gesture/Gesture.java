package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.paint.Pen;
import javafx.scene.Cursor;

/** One drag. It changes nothing but its own preview until it is committed. */
interface Gesture {
    void moveTo(Pointer pointer);

    /** Draws the preview above the cached picture. */
    void paint(Pen pen, Box visible);

    /** Takes the preview away: before a commit, and on cancelling. */
    default void end() {}

    /** Does what the preview last showed. */
    void commit();

    /** What to tell the user beside the pointer; empty for nothing. */
    default String hint() {
        return "";
    }

    default Cursor cursor() {
        return Cursor.DEFAULT;
    }
}
