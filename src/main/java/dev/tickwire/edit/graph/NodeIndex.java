package dev.tickwire.edit.graph;

import dev.tickwire.edit.Carryover;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a blueprint by id. After a small edit it holds only what differs from a base, the last index that was built
 * whole, so that an edit of a large graph is not followed by hashing all of it again.
 */
final class NodeIndex {
    static final NodeIndex EMPTY = new NodeIndex(List.of(), List.of(), null, Map.of());

    /** With more entries changed than this, an index is built whole. */
    static final int MOST_CHANGES = 512;

    private final List<Value> entries;
    private final List<Item> items;
    private final @Nullable NodeIndex base;

    /** With a base, only the ids that differ from it; one that has gone maps to null. */
    private final Map<String, @Nullable GraphNode> byId;

    private NodeIndex(
            List<Value> entries, List<Item> items, @Nullable NodeIndex base, Map<String, @Nullable GraphNode> byId) {
        this.entries = entries;
        this.items = items;
        this.base = base;
        this.byId = byId;
    }

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    NodeIndex in(Blueprint version) {
        List<Value> now = version.json().get("nodes").items();
        if (now == entries) {
            return this;
        }
        NodeIndex whole = base != null ? base : this;
        List<GraphNode> nodes = version.nodes();
        Carryover carryover = Carryover.between(whole.entries, now);
        List<Item> newItems = whole.carry(carryover, version);
        List<Item> changed = carryover.changed(whole.items, newItems);
        boolean isPatch = changed.size() <= Math.min(MOST_CHANGES, whole.items.size());
        Map<String, @Nullable GraphNode> index = new HashMap<>(2 * (isPatch ? changed.size() : now.size()));
        if (isPatch) {
            changed.forEach(item -> index.put(item.id(), null));
        }
        // Of two nodes with one id the last wins, as in the engine.
        for (int i = 0; i < now.size(); i++) {
            String id = newItems.get(i).id();
            if (!isPatch || index.containsKey(id)) {
                index.put(id, nodes.get(i));
            }
        }
        return new NodeIndex(now, newItems, isPatch ? whole : null, index);
    }

    /** The item of each entry of a version's {@code nodes}. Only the entries that differ from this one's are read. */
    @SuppressWarnings("ReferenceEquality") // As above.
    List<Item> itemsOf(Blueprint version) {
        List<Value> now = version.json().get("nodes").items();
        return now == entries ? items : carry(Carryover.between(entries, now), version);
    }

    private List<Item> carry(Carryover carryover, Blueprint version) {
        List<GraphNode> nodes = version.nodes();
        return carryover.carry(items, i -> Item.node(nodes.get(i).id()));
    }

    @Nullable
    GraphNode node(String id) {
        return base == null || byId.containsKey(id) ? byId.get(id) : base.node(id);
    }

    /** Each id once, in the file's order. */
    List<Item> items() {
        long distinct = base == null
                ? byId.size()
                : base.byId.size()
                        + byId.values().stream().filter(Objects::nonNull).count()
                        - byId.keySet().stream().filter(base.byId::containsKey).count();
        return distinct == items.size() ? items : items.stream().distinct().toList();
    }
}
