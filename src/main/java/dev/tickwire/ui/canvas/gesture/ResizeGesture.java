package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.Hit;
import dev.tickwire.ui.canvas.paint.CommentPainter;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import javafx.scene.Cursor;

/** Moves an edge or a corner of a comment. */
record ResizeGesture(CanvasModel model, Hit.OnComment edge) implements Gesture {
    private static final double SMALLEST = 4 * NodeMetrics.GRID;
    private static final Cursor[][] CURSORS = {
        {Cursor.NW_RESIZE, Cursor.N_RESIZE, Cursor.NE_RESIZE},
        {Cursor.W_RESIZE, Cursor.DEFAULT, Cursor.E_RESIZE},
        {Cursor.SW_RESIZE, Cursor.S_RESIZE, Cursor.SE_RESIZE}
    };

    static Cursor cursorOn(Hit.OnComment edge) {
        return CURSORS[edge.down() + 1][edge.across() + 1];
    }

    @Override
    public Proposal at(Pointer pointer) {
        Box box = resizedTo(pointer.alt() ? pointer.at() : NodeMetrics.snapped(pointer.at()));
        String id = edge.comment().id();
        return new Proposal(
                cursorOn(edge),
                Preview.NONE,
                (pen, visible) -> pen.dashed(() -> pen.outline(box, CommentPainter.RADIUS, pen.colour(Ink.HOVER), 2)),
                () -> model.apply("Resize comment", graph -> CommentEdits.resize(graph, id, box)));
    }

    private Box resizedTo(Point to) {
        Box old = edge.comment().box();
        return Box.ofEdges(
                edge.across() < 0 ? Math.min(to.x(), old.right() - SMALLEST) : old.x(),
                edge.down() < 0 ? Math.min(to.y(), old.bottom() - SMALLEST) : old.y(),
                edge.across() > 0 ? Math.max(to.x(), old.x() + SMALLEST) : old.right(),
                edge.down() > 0 ? Math.max(to.y(), old.y() + SMALLEST) : old.bottom());
    }
}
