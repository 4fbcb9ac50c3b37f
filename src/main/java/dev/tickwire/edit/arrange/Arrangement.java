package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Wire;
import dev.tickwire.edit.graph.Draft;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Where the items of a graph go.
 *
 * @param bends for the wires that must be led around nodes
 */
record Arrangement(Map<Item, Point> positions, Map<Wire, List<Point>> bends) {
    /** Moves it so that its top left corner is at a point. */
    Arrangement from(Point corner) {
        double dx = corner.x()
                - positions.values().stream().mapToDouble(Point::x).min().orElse(0);
        double dy = corner.y()
                - positions.values().stream().mapToDouble(Point::y).min().orElse(0);
        // Heights are only rounded, since pins are not on the grid and snapping would put kinks into level wires.
        UnaryOperator<Point> move = point -> new Point(NodeMetrics.snapped(point.x() + dx), Math.rint(point.y() + dy));
        Arrangement moved = new Arrangement(new HashMap<>(positions), new HashMap<>(bends));
        moved.positions.replaceAll((item, point) -> move.apply(point));
        moved.bends.replaceAll((wire, points) -> points.stream().map(move).toList());
        return moved;
    }

    /** Places those of its items that a test lets through, and bends the wires that are still there between them. */
    void applyTo(Draft draft, Predicate<Item> wanted) {
        positions.forEach((item, corner) -> {
            if (wanted.test(item)) {
                draft.place(item, corner);
            }
        });
        bends.forEach((wire, points) -> {
            Item source = wire.from().item();
            if (wanted.test(source)
                    && wanted.test(wire.to().item())
                    && draft.before().wires(source, Side.OUT).contains(wire)) {
                draft.bend(wire, points);
            }
        });
    }
}
