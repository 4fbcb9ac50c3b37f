package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps of an arrangement's bends only those without which a link would run behind a node. */
final class Detours {
    /** How near a link may come to a node that is not one of its ends. */
    private static final double CLEARANCE = 4;

    private final Graph graph;
    private final Map<Item, Box> boxes = new HashMap<>();

    private Detours(Graph graph, Map<Item, Point> positions) {
        this.graph = graph;
        positions.forEach((item, corner) -> boxes.put(
                item,
                Box.at(corner, graph.metrics(item).width(), graph.metrics(item).height())));
    }

    static Arrangement needed(Graph graph, Arrangement routed) {
        Detours detours = new Detours(graph, routed.positions());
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
        List<Curve> curves = Curve.route(anchor(link.from(), Side.OUT), bends, anchor(link.to(), Side.IN));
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

    private Point anchor(Port port, Side side) {
        Box box = Objects.requireNonNull(boxes.get(port.item()));
        return graph.metrics(port.item()).anchor(side, port.pin()).plus(box.corner());
    }
}
