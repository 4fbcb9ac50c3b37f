package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Cursor;

/** Moves one bend of a link. It comes level with a neighbour that it is nearly level with, unless Alt is held. */
final class BendGesture implements Gesture {
    private final CanvasModel model;
    private final DrawnLink link;
    private final int index;
    private final List<Point> bends;

    BendGesture(CanvasModel model, DrawnLink link, int index) {
        this.model = model;
        this.link = link;
        this.index = index;
        bends = new ArrayList<>(link.bends());
    }

    @Override
    public void moveTo(Pointer pointer) {
        bends.set(index, pointer.alt() ? pointer.at() : snapped(pointer.at()));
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

    @Override
    public void paint(Pen pen, Box visible) {
        LinkPainter.glow(pen, DrawnLink.of(link.from(), link.to(), List.copyOf(bends), link.order()), Ink.HOVER);
    }

    @Override
    public Preview preview() {
        return Preview.hiding(link.id());
    }

    @Override
    public void commit() {
        model.apply("Move bend", graph -> LayoutEdits.bend(graph, link.id(), List.copyOf(bends)));
    }

    @Override
    public Cursor cursor() {
        return Cursor.MOVE;
    }
}
