package dev.tickwire.edit.arrange;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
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
 * @param bends for the links that must be led around nodes
 */
record Arrangement(Map<Item, Point> positions, Map<GraphLink, List<Point>> bends) {
    /** Moves it so that its top left corner is at a point. */
    Arrangement from(Point corner) {
        double dx = corner.x()
                - positions.values().stream().mapToDouble(Point::x).min().orElse(0);
        double dy = corner.y()
                - positions.values().stream().mapToDouble(Point::y).min().orElse(0);
        // Heights are only rounded, since pins are not on the grid and snapping would put kinks into level links.
        UnaryOperator<Point> move = point -> new Point(NodeMetrics.snapped(point.x() + dx), Math.rint(point.y() + dy));
        Arrangement moved = new Arrangement(new HashMap<>(positions), new HashMap<>(bends));
        moved.positions.replaceAll((item, point) -> move.apply(point));
        moved.bends.replaceAll((link, points) -> points.stream().map(move).toList());
        return moved;
    }

    /** Places those of its items that a test lets through, and bends the links that are still there between them. */
    void applyTo(Draft draft, Predicate<Item> wanted) {
        positions.forEach((item, corner) -> {
            if (wanted.test(item)) {
                draft.place(item, corner);
            }
        });
        bends.forEach((link, points) -> {
            Item source = link.source();
            if (wanted.test(source)
                    && wanted.test(link.target())
                    && draft.before().links(source, Side.OUT).contains(link)) {
                draft.bend(link, points);
            }
        });
    }
}
