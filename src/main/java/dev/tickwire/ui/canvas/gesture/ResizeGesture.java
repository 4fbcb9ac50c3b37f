package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.CommentPainter;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import javafx.scene.Cursor;

/** Moves an edge or a corner of a comment. */
final class ResizeGesture implements Gesture {
    private static final double SMALLEST = 4 * NodeMetrics.GRID;
    private static final Cursor[][] CURSORS = {
        {Cursor.NW_RESIZE, Cursor.N_RESIZE, Cursor.NE_RESIZE},
        {Cursor.W_RESIZE, Cursor.DEFAULT, Cursor.E_RESIZE},
        {Cursor.SW_RESIZE, Cursor.S_RESIZE, Cursor.SE_RESIZE}
    };

    private final CanvasModel model;
    private final Hit.OnComment edge;
    private Box box;

    ResizeGesture(CanvasModel model, Hit.OnComment edge) {
        this.model = model;
        this.edge = edge;
        box = edge.comment().box();
    }

    static Cursor cursorOn(Hit.OnComment edge) {
        return CURSORS[edge.down() + 1][edge.across() + 1];
    }

    @Override
    public void moveTo(Pointer pointer) {
        Box old = edge.comment().box();
        Point to = pointer.alt() ? pointer.at() : NodeMetrics.snapped(pointer.at());
        box = Box.between(
                new Point(
                        edge.across() < 0 ? Math.min(to.x(), old.right() - SMALLEST) : old.x(),
                        edge.down() < 0 ? Math.min(to.y(), old.bottom() - SMALLEST) : old.y()),
                new Point(
                        edge.across() > 0 ? Math.max(to.x(), old.x() + SMALLEST) : old.right(),
                        edge.down() > 0 ? Math.max(to.y(), old.y() + SMALLEST) : old.bottom()));
    }

    @Override
    public void paint(Pen pen, Box visible) {
        pen.dashed(() -> pen.outline(box, CommentPainter.RADIUS, pen.colour(Ink.HOVER), 2));
    }

    @Override
    public void commit() {
        model.apply(
                "Resize comment",
                graph -> CommentEdits.resize(graph, edge.comment().id(), box));
    }

    @Override
    public Cursor cursor() {
        return cursorOn(edge);
    }
}
