package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A link that closes a loop runs backwards, and would lie behind the loop's nodes. It gets two bends that lead it round them. */
final class ReturnLanes {
    private static final double CLEARANCE = 2 * NodeMetrics.GRID;

    private ReturnLanes() {}

    /** Takes the shorter way, above or below, in the first lane that has no node and no other bent link. */
    static void route(Draft draft, GraphLink link) {
        Graph graph = draft.before();
        Point from = graph.anchor(link.from(), Side.OUT);
        Point to = graph.anchor(link.to(), Side.IN);
        if (to.x() >= from.x() || !closesLoop(graph, link)) {
            return;
        }
        List<Box> obstacles = Stream.concat(
                        graph.placed().stream().map(item -> graph.box(item).grown(CLEARANCE)),
                        graph.layout().bends().values().stream()
                                .filter(bends -> !bends.isEmpty())
                                .map(bends -> Box.between(bends.get(0), bends.get(bends.size() - 1))
                                        .grown(NodeMetrics.GRID)))
                .filter(box -> box.x() < from.x() && box.right() > to.x())
                .toList();
        Box ends = graph.bounds(List.of(link.source(), link.target()));
        double above = ends.y();
        for (Box box : obstacles.stream()
                .sorted(Comparator.comparingDouble(each -> -each.bottom()))
                .toList()) {
            above = box.bottom() > above ? Math.min(above, box.y()) : above;
        }
        double below = ends.bottom();
        for (Box box :
                obstacles.stream().sorted(Comparator.comparingDouble(Box::y)).toList()) {
            below = box.y() < below ? Math.max(below, box.bottom()) : below;
        }
        double middle = (from.y() + to.y()) / 2;
        double lane = middle - above < below - middle ? above : below;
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
