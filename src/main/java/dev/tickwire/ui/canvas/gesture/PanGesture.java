package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.Lens;
import javafx.scene.Cursor;

/** Drags the view. */
final class PanGesture implements Gesture {
    private final Lens lens;
    private Point last;

    PanGesture(Lens lens, Pointer start) {
        this.lens = lens;
        last = start.onScreen();
    }

    @Override
    public void moveTo(Pointer pointer) {
        Point from = last;
        last = pointer.onScreen();
        lens.pan(last.x() - from.x(), last.y() - from.y());
    }

    @Override
    public void paint(Pen pen, Box visible) {}

    @Override
    public void commit() {}

    @Override
    public Cursor cursor() {
        return Cursor.CLOSED_HAND;
    }
}
