package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import org.pcollections.TreePVector;

/** Moves one bend of a link. It comes level with a neighbour that it is nearly level with, unless Alt is held. */
record BendGesture(CanvasModel model, DrawnLink link, int index) implements Gesture {
    @Override
    public Proposal at(Pointer pointer) {
        Point place = pointer.alt() ? pointer.at() : snapped(pointer.at());
        List<Point> bends = List.copyOf(TreePVector.from(link.bends()).with(index, place));
        DrawnLink bent = DrawnLink.of(link.from(), link.to(), bends, link.order());
        return new Proposal(
                Cursor.MOVE,
                Preview.hiding(link.id()),
                (pen, visible) -> LinkPainter.glow(pen, bent, Ink.HOVER),
                () -> model.apply("Move bend", graph -> LayoutEdits.bend(graph, link.id(), bends)));
    }

    private Point snapped(Point at) {
        Point old = link.bends().get(index);
        if (old.distanceTo(at) < NodeMetrics.GRID / 2) {
            return old;
        }
        double y = Stream.of(
                        link.curves().get(index).from(),
                        link.curves().get(index + 1).to())
                .map(Point::y)
                .filter(level -> Math.abs(level - at.y()) < NodeMetrics.GRID / 2)
                .findFirst()
                .orElse(NodeMetrics.snapped(at.y()));
        return new Point(NodeMetrics.snapped(at.x()), y);
    }
}
