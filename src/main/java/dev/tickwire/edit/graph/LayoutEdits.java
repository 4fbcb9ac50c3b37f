package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Moves boxes and bends links. None of these edits touches the engine's JSON. */
public final class LayoutEdits {
    private LayoutEdits() {}

    /** The items, with all that lies wholly inside the comments among them. */
    public static Set<Item> carried(Graph graph, Collection<Item> items) {
        Set<Item> carried = new LinkedHashSet<>(items);
        List<Box> frames = items.stream()
                .filter(item -> item.kind() == Item.Kind.COMMENT && graph.has(item))
                .map(graph::box)
                .toList();
        if (!frames.isEmpty()) {
            for (Item item : graph.itemsWithComments()) {
                Box box = graph.box(item);
                if (frames.stream().anyMatch(frame -> frame.contains(box))) {
                    carried.add(item);
                }
            }
        }
        return carried;
    }

    /** Moves items, and what their comments carry. */
    public static Edit move(Graph graph, Collection<Item> items, double dx, double dy) {
        return shift(graph, items, (now, boxes) -> item -> new Point(dx, dy));
    }

    /** Moves each item to the nearest grid point. */
    public static Edit snap(Graph graph, Collection<Item> items) {
        return shift(graph, items, (now, boxes) -> item -> {
            Point corner = now.box(item).corner();
            return NodeMetrics.snapped(corner).minus(corner);
        });
    }

    /** Lines items up on that edge or centre line of their common bounds. */
    public static Edit align(Graph graph, Collection<Item> items, Alignment alignment) {
        return shift(graph, items, (now, present) -> {
            double line = alignment.lineOf(now.bounds(present));
            return item -> alignment.axis().offset(line - alignment.lineOf(now.box(item)));
        });
    }

    /** Makes the gaps between items equal, with the outermost two where they are. */
    public static Edit distribute(Graph graph, Collection<Item> items, Axis axis) {
        return shift(graph, items, (now, present) -> {
            List<Item> sorted = present.stream()
                    .sorted(Comparator.comparingDouble(item -> axis.start(now.box(item))))
                    .toList();
            Map<Item, Point> offsets = new HashMap<>();
            if (sorted.size() > 2) {
                double next = axis.start(now.box(sorted.get(0)));
                List<Item> allButLast = sorted.subList(0, sorted.size() - 1);
                double taken = allButLast.stream()
                        .mapToDouble(item -> axis.extent(now.box(item)))
                        .sum();
                double gap = (axis.start(now.box(sorted.get(allButLast.size()))) - next - taken) / allButLast.size();
                for (Item item : allButLast) {
                    offsets.put(item, axis.offset(Math.rint(next - axis.start(now.box(item)))));
                    next += axis.extent(now.box(item)) + gap;
                }
            }
            return item -> offsets.getOrDefault(item, Point.ORIGIN);
        });
    }

    /**
     * Makes links level and takes out their bends, by moving items up or down from left to right. These are the given
     * links and those between the items. Of the links that leave one box or reach one box, only the first can be level.
     */
    public static Edit straighten(Graph graph, Collection<Item> items, Collection<GraphLink> links) {
        Set<Item> chosenItems = Set.copyOf(items);
        Set<GraphLink> chosenLinks = Set.copyOf(links);
        return graph.edit(draft -> {
            Graph now = draft.before();
            List<GraphLink> chosen = now.links().stream()
                    .filter(link -> chosenLinks.contains(link) || link.liesWithin(chosenItems))
                    .filter(link -> now.has(link.source()) && now.has(link.target()))
                    .sorted(Comparator.comparingDouble(
                            link -> now.box(link.source()).x()))
                    .toList();
            Map<Item, Double> drops = new HashMap<>();
            Set<Item> led = new HashSet<>();
            for (GraphLink link : chosen) {
                draft.bend(link, List.of());
                double above = drops.computeIfAbsent(link.source(), unused -> 0.0);
                Item follower = link.target();
                if (!drops.containsKey(follower) && led.add(link.source())) {
                    double drop = above
                            + now.anchor(link.from(), Side.OUT).y()
                            - now.anchor(link.to(), Side.IN).y();
                    drops.put(follower, drop);
                    draft.place(follower, now.box(follower).corner().plus(0, drop));
                }
            }
        });
    }

    /** Sets the points that a link passes through: the way to add, move and remove a bend. */
    public static Edit bend(Graph graph, GraphLink link, List<Point> points) {
        return graph.edit(draft -> {
            if (draft.before().links(link.source(), Side.OUT).contains(link)) {
                draft.bend(link, points);
            }
        });
    }

    /** Moves each item by its own offset. What a comment carries goes with it, and bends go with both their ends. */
    private static Edit shift(
            Graph graph, Collection<Item> items, BiFunction<Graph, List<Item>, Function<Item, Point>> plan) {
        List<Item> chosen = List.copyOf(items);
        return graph.edit(draft -> {
            Graph now = draft.before();
            List<Item> present = chosen.stream().filter(now::has).toList();
            Function<Item, Point> offsetOf = plan.apply(now, present);
            Map<Item, Point> offsets = new HashMap<>();
            present.forEach(item -> offsets.put(item, offsetOf.apply(item)));
            Map<Point, List<Item>> frames = present.stream()
                    .filter(item -> item.kind() == Item.Kind.COMMENT)
                    .collect(Collectors.groupingBy(offsetOf, LinkedHashMap::new, Collectors.toList()));
            frames.forEach((offset, comments) -> carried(now, comments).forEach(item -> offsets.put(item, offset)));
            offsets.values().removeIf(Point.ORIGIN::equals);
            apply(draft, offsets);
        });
    }

    static void apply(Draft draft, Map<Item, Point> offsets) {
        GraphLayout layout = draft.before().layout();
        offsets.forEach((item, offset) -> {
            if (item.kind() != Item.Kind.COMMENT) {
                draft.place(
                        item,
                        layout.positions().getOrDefault(item, Point.ORIGIN).plus(offset));
            }
        });
        draft.changeComments(comment -> {
            Point offset = offsets.getOrDefault(Item.comment(comment.id()), Point.ORIGIN);
            return comment.movedBy(offset.x(), offset.y());
        });
        layout.bends().forEach((link, points) -> {
            Point offset = offsets.get(link.source());
            if (offset != null && offset.equals(offsets.get(link.target()))) {
                draft.bend(link, points.stream().map(offset::plus).toList());
            }
        });
    }
}
