package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import javafx.scene.Cursor;

/** One drag. It changes nothing but its own preview until it is committed. */
interface Gesture {
    void moveTo(Pointer pointer);

    /** Draws the preview above the cached picture. */
    default void paint(Pen pen, Box visible) {}

    /** How the cached picture differs while the gesture lasts. It must be the same throughout. */
    default Preview preview() {
        return Preview.NONE;
    }

    /** How far from their places the items that it lifts are shown. */
    default Point offset() {
        return Point.ORIGIN;
    }

    /** Does what the preview last showed. */
    default void commit() {}

    /** What to tell the user beside the pointer; empty for nothing. */
    default String hint() {
        return "";
    }

    default Cursor cursor() {
        return Cursor.DEFAULT;
    }
}
