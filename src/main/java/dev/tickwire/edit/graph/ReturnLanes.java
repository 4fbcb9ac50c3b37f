package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Point;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A link that closes a loop runs backwards, and would lie behind the loop's nodes. It gets two bends that lead it round them. */
final class ReturnLanes {
    private static final double CLEARANCE = 2 * NodeMetrics.GRID;

    private ReturnLanes() {}

    /** Takes the shorter way, above or below, and a lane that no other link has. */
    static void route(Draft draft, GraphLink link) {
        Graph graph = draft.before();
        Point from = graph.anchor(link.from(), Side.OUT);
        Point to = graph.anchor(link.to(), Side.IN);
        if (to.x() >= from.x() || !closesLoop(graph, link)) {
            return;
        }
        Box span = Box.between(from, to).grown(1);
        Box passed = graph.bounds(graph.placed().stream()
                .filter(item -> graph.box(item).intersects(span))
                .toList());
        boolean above = span.centre().y() < passed.centre().y();
        Set<Double> taken = graph.layout().bends().values().stream()
                .flatMap(List::stream)
                .map(Point::y)
                .collect(Collectors.toSet());
        double lane = NodeMetrics.snapped(above ? passed.y() - CLEARANCE : passed.bottom() + CLEARANCE);
        while (taken.contains(lane)) {
            lane += above ? -NodeMetrics.GRID : NodeMetrics.GRID;
        }
        draft.bend(link, List.of(new Point(from.x(), lane), new Point(to.x(), lane)));
    }

    private static boolean closesLoop(Graph graph, GraphLink link) {
        return graph.layout().positions().keySet().containsAll(List.of(link.source(), link.target()))
                && Digraphs.reached(
                                List.of(link.target()),
                                item -> graph.links(item, Side.OUT).stream()
                                        .map(GraphLink::target)
                                        .toList())
                        .contains(link.source());
    }
}
