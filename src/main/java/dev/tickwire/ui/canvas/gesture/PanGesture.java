package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasView;
import javafx.scene.Cursor;

/** Drags the view, so that a point of the canvas stays under the pointer. */
record PanGesture(CanvasView view, Point held) implements Gesture {
    @Override
    public Proposal at(Pointer pointer) {
        Point gap = pointer.onScreen().minus(view.camera().toScreen(held));
        view.pan(gap.x(), gap.y());
        return new Proposal(Cursor.CLOSED_HAND, Preview.NONE, (pen, visible) -> {}, () -> {});
    }
}
