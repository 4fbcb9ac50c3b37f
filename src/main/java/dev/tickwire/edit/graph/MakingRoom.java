package dev.tickwire.edit.graph;

import com.google.common.collect.Maps;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.GraphNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Moves nodes aside, to make room for one that grows or is spliced in. */
final class MakingRoom {
    private static final double GAP = 2 * NodeMetrics.GRID;
    /** On each side of a spliced node. */
    private static final double LINK_LENGTH = 3 * NodeMetrics.GRID;

    private MakingRoom() {}

    /** If the changed node now reaches others on its right or below it, they give way. */
    static void makeRoom(Draft draft, GraphNode changed) {
        Graph before = draft.before();
        Item item = Item.node(changed.id());
        Box old = before.box(item);
        NodeMetrics size = NodeMetrics.ofNode(changed, before.signature(changed));
        double growth = size.width() - old.width();
        if (growth > 0 && before.layout().positions().containsKey(item)) {
            shove(draft, item, old.right(), old.union(old.movedBy(growth + GAP - 1, 0)), growth, Set.of());
        }
        if (size.height() > old.height() && before.layout().positions().containsKey(item)) {
            lower(draft, old, Box.at(old.corner(), size.width(), size.height()));
        }
    }

    /** Moves down the items below a box that it covers now that it has grown, and in turn those that they reach. */
    private static void lower(Draft draft, Box old, Box grown) {
        Graph now = draft.now();
        Map<Box, Box> changes = new HashMap<>(Map.of(old, grown));
        List<Item> below = now.placed().stream()
                .filter(item -> now.box(item).y() >= old.bottom())
                .sorted(Comparator.comparingDouble(item -> now.box(item).y()))
                .toList();
        for (Item item : below) {
            Box box = now.box(item);
            double distance = changes.values().stream()
                    .filter(box::intersects)
                    .mapToDouble(above -> onGrid(above.bottom() + NodeMetrics.GRID - box.y()))
                    .max()
                    .orElse(0);
            if (distance > 0) {
                changes.put(box, box.union(box.movedBy(0, distance)));
                draft.place(item, box.corner().plus(0, distance));
            }
        }
        draft.changeComments(comment -> CommentEdits.stillAround(comment, changes));
    }

    /** If a node was put on a link that runs forwards, it steps clear of the link's source, and the target of it. */
    static void makeRoom(Draft draft, Item spliced, GraphLink link) {
        Graph before = draft.before();
        Box source = before.box(link.source());
        Box target = before.box(link.target());
        Box dropped = before.box(spliced);
        boolean placed = Stream.of(spliced, link.source(), link.target())
                .allMatch(before.layout().positions()::containsKey);
        if (!placed || source.right() > target.x() || !dropped.intersects(source.union(target))) {
            return;
        }
        Box box = dropped.movedBy(onGrid(source.right() + LINK_LENGTH - dropped.x()), 0);
        draft.place(spliced, box.corner());
        double lack = onGrid(box.right() + LINK_LENGTH - target.x());
        if (lack > 0) {
            shove(draft, spliced, target.x(), box.union(box.movedBy(GAP - 1, 0)), lack, Set.of(link.target()));
        }
    }

    /** The whole steps of the grid that cover a distance; none for a negative one. */
    private static double onGrid(double distance) {
        return Math.max(0, Math.ceil(distance / NodeMetrics.GRID) * NodeMetrics.GRID);
    }

    /**
     * Moves the items from {@code front} on that are {@code pushed} or in {@code needed}, and in turn those that they reach or
     * would overtake along a link.
     */
    private static void shove(Draft draft, Item cause, double front, Box needed, double distance, Set<Item> pushed) {
        Graph before = draft.before();
        List<Item> beyond = before.layout().positions().entrySet().stream()
                .filter(placed -> placed.getValue().x() >= front)
                .sorted(Comparator.comparingDouble(placed -> placed.getValue().x()))
                .map(Map.Entry::getKey)
                .toList();
        Map<Item, Point> offsets = new HashMap<>();
        Set<Item> fed = new HashSet<>(pushed);
        Box swept = needed;
        for (Item other : beyond) {
            Box box = before.box(other);
            if (box.x() > swept.right() && offsets.keySet().containsAll(pushed)) {
                break;
            }
            if (!other.equals(cause) && before.has(other) && (fed.contains(other) || box.intersects(swept))) {
                offsets.put(other, new Point(distance, 0));
                swept = swept.union(box.movedBy(distance + GAP - 1, 0));
                before.links(other, Side.OUT).forEach(link -> fed.add(link.target()));
            }
        }
        LayoutEdits.apply(draft, offsets);
        Map<Box, Box> moved =
                Maps.toMap(offsets.keySet().stream().map(before::box).toList(), box -> box.movedBy(distance, 0));
        draft.changeComments(comment -> CommentEdits.stillAround(comment, moved));
    }
}
