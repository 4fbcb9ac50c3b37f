package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.model.GraphNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Keeps a node that grows wider from sliding under its neighbours. */
final class Elbowing {
    private static final double GAP = 2 * NodeMetrics.GRID;

    private Elbowing() {}

    /** If the changed node now reaches others on its right, they give way, and so do those that they reach in turn. */
    static void makeRoom(Draft draft, GraphNode changed) {
        Graph before = draft.before();
        Item item = Item.node(changed.id());
        Box old = before.box(item);
        double growth = NodeMetrics.ofNode(changed, before.signature(changed)).width() - old.width();
        if (growth <= 0 || !before.layout().positions().containsKey(item)) {
            return;
        }
        List<Item> beyond = before.layout().positions().entrySet().stream()
                .filter(placed -> placed.getValue().x() >= old.right())
                .sorted(Comparator.comparingDouble(placed -> placed.getValue().x()))
                .map(Map.Entry::getKey)
                .filter(before::has)
                .toList();
        Box swept = old.union(old.movedBy(growth + GAP - 1, 0));
        for (Item other : beyond) {
            Box box = before.box(other);
            if (box.x() > swept.right()) {
                return;
            }
            if (box.intersects(swept)) {
                draft.place(other, box.corner().plus(growth, 0));
                swept = swept.union(box.movedBy(growth + GAP - 1, 0));
            }
        }
    }
}
