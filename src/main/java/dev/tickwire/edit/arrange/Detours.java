package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps of an arrangement's bends only those without which a link would run behind a node. */
final class Detours {
    /** How near a link may come to a node that is not one of its ends. */
    private static final double CLEARANCE = 4;

    private final Graph graph;
    private final Map<Item, Box> boxes;

    /** @param graph with its items where the arrangement puts them */
    private Detours(Graph graph, Set<Item> arranged) {
        this.graph = graph;
        boxes = arranged.stream().collect(Collectors.toMap(item -> item, graph::box));
    }

    static Arrangement needed(Graph graph, Arrangement routed) {
        Edit placing = graph.edit(draft -> routed.positions().forEach(draft::place));
        Detours detours = new Detours(
                graph.in(placing.apply(graph.document())), routed.positions().keySet());
        Map<GraphLink, List<Point>> bends = new HashMap<>(routed.bends());
        bends.replaceAll(detours::fewest);
        bends.values().removeIf(List::isEmpty);
        return new Arrangement(routed.positions(), bends);
    }

    private List<Point> fewest(GraphLink link, List<Point> offered) {
        long straight = nodesPassed(link, List.of());
        long passed = straight == 0 ? 0 : nodesPassed(link, offered);
        if (straight <= passed) {
            return List.of();
        }
        List<Point> kept = offered;
        for (int i = offered.size() - 1; i >= 0; i--) {
            List<Point> fewer = new ArrayList<>(kept);
            fewer.remove(i);
            if (nodesPassed(link, fewer) <= passed) {
                kept = fewer;
            }
        }
        return kept;
    }

    private long nodesPassed(GraphLink link, List<Point> bends) {
        List<Curve> curves = Curve.route(graph.anchor(link.from(), Side.OUT), bends, graph.anchor(link.to(), Side.IN));
        Box reach = curves.stream()
                .map(Curve::area)
                .reduce(Box::union)
                .orElseThrow()
                .grown(CLEARANCE);
        return boxes.entrySet().stream()
                .filter(node -> node.getValue().intersects(reach))
                .filter(node -> {
                    boolean end =
                            node.getKey().equals(link.source()) || node.getKey().equals(link.target());
                    Box taken = node.getValue().grown(end ? -CLEARANCE : CLEARANCE);
                    return curves.stream().anyMatch(curve -> curve.crosses(taken));
                })
                .count();
    }
}
