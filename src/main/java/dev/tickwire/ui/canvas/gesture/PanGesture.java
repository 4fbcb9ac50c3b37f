package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.state.CanvasView;
import javafx.scene.Cursor;

/** Drags the view. */
final class PanGesture implements Gesture {
    private final CanvasView view;
    private Point last;

    PanGesture(CanvasView view, Pointer start) {
        this.view = view;
        last = start.onScreen();
    }

    @Override
    public void moveTo(Pointer pointer) {
        Point from = last;
        last = pointer.onScreen();
        view.pan(last.x() - from.x(), last.y() - from.y());
    }

    @Override
    public Cursor cursor() {
        return Cursor.CLOSED_HAND;
    }
}
