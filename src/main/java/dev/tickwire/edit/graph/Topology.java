package dev.tickwire.edit.graph;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Wire;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The index of one blueprint's nodes and wires. After a small edit it holds only what differs from a base, the last
 * index that was built whole, so that an edit of a large graph is not followed by hashing all of it again.
 */
final class Topology {
    private final Blueprint blueprint;
    private final List<GraphNode> nodeList;
    private final List<Wire> links;
    private final List<Wire> wires;
    private final @Nullable Topology base;

    /** With a base, these hold only the keys that differ from it; a node that has gone maps to null. */
    private final Map<String, @Nullable GraphNode> nodes = new HashMap<>();

    private final Map<Item, List<Wire>> arriving = new HashMap<>();
    private final Map<Item, List<Wire>> leaving = new HashMap<>();

    private Topology(Blueprint blueprint, List<GraphNode> nodeList, List<Wire> links, @Nullable Topology base) {
        this.blueprint = blueprint;
        this.nodeList = nodeList;
        this.links = links;
        this.base = base;
        wires = ties(blueprint.inputs(), Item.Kind.INPUT);
        wires.addAll(links);
        wires.addAll(ties(blueprint.outputs(), Item.Kind.OUTPUT));
    }

    static Topology of(Blueprint blueprint) {
        Topology whole = new Topology(
                blueprint,
                List.copyOf(blueprint.nodes()),
                blueprint.links().stream().map(Wire::of).toList(),
                null);
        whole.index(id -> true, item -> true);
        return whole;
    }

    /** The index of another version of the blueprint. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    Topology in(Blueprint version) {
        if (version.json() == blueprint.json()) {
            return this;
        }
        Topology whole = base != null ? base : this;
        Obj old = whole.blueprint.json();
        Carryover<GraphNode> newNodes = Carryover.of(
                old.get("nodes").items(),
                whole.nodeList,
                version.json().get("nodes").items(),
                GraphNode::new);
        Carryover<Wire> newLinks = Carryover.of(
                old.get("links").items(),
                whole.links,
                version.json().get("links").items(),
                json -> Wire.of(new Link(json)));
        List<GraphNode> changedNodes = newNodes.changed();
        List<Wire> changedLinks = newLinks.changed();
        if (changedNodes == null || changedLinks == null) {
            return of(version);
        }
        Topology patch = new Topology(version, newNodes.items(), newLinks.items(), whole);
        changedNodes.forEach(node -> patch.nodes.put(node.id(), null));
        changedLinks.forEach(patch::reindex);
        for (Blueprint each : List.of(whole.blueprint, version)) {
            ties(each.inputs(), Item.Kind.INPUT).forEach(patch::reindex);
            ties(each.outputs(), Item.Kind.OUTPUT).forEach(patch::reindex);
        }
        patch.index(patch.nodes::containsKey, patch.arriving::containsKey);
        return patch;
    }

    private void reindex(Wire wire) {
        for (Item end : List.of(wire.from().item(), wire.to().item())) {
            arriving.put(end, new ArrayList<>());
            leaving.put(end, new ArrayList<>());
        }
    }

    /** Of two nodes with one id the last wins, as in the engine. */
    private void index(Predicate<String> ids, Predicate<Item> ends) {
        for (GraphNode node : nodeList) {
            if (ids.test(node.id())) {
                nodes.put(node.id(), node);
            }
        }
        for (Wire wire : wires) {
            if (ends.test(wire.to().item())) {
                arriving.computeIfAbsent(wire.to().item(), unused -> new ArrayList<>(1))
                        .add(wire);
            }
            if (ends.test(wire.from().item())) {
                leaving.computeIfAbsent(wire.from().item(), unused -> new ArrayList<>(1))
                        .add(wire);
            }
        }
    }

    private static List<Wire> ties(Obj ties, Item.Kind kind) {
        List<Wire> wires = new ArrayList<>();
        ties.forEach((name, pin) -> wires.add(Terminals.tie(new Item(kind, name), pin)));
        return wires;
    }

    @Nullable
    GraphNode node(String id) {
        return base == null || nodes.containsKey(id) ? nodes.get(id) : base.node(id);
    }

    /** Each id once, in the file's order. */
    Stream<String> ids() {
        long distinct = base == null
                ? nodes.size()
                : base.nodes.size()
                        + nodes.values().stream().filter(Objects::nonNull).count()
                        - nodes.keySet().stream()
                                .filter(base.nodes::containsKey)
                                .count();
        Stream<String> ids = nodeList.stream().map(GraphNode::id);
        return distinct == nodeList.size() ? ids : ids.distinct();
    }

    List<Wire> wires() {
        return wires;
    }

    List<Wire> wires(Item item, Side side) {
        List<Wire> own = (side == Side.IN ? arriving : leaving).get(item);
        return own != null ? own : base != null ? base.wires(item, side) : List.of();
    }
}
