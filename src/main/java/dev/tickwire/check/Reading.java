package dev.tickwire.check;

import dev.tickwire.edit.Carryover;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.plan.ExpansionBudget;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one version of a graph. Only those that an earlier version lacks are read from the JSON. Each id has a
 * slot, a number that it keeps from version to version, so that links find their nodes without hashing.
 */
final class Reading {
    static final int NO_SLOT = -1;

    /** With this many slots for each entry, most are of ids that have gone, and reading starts afresh. */
    private static final int MOST_SLOTS_AN_ENTRY = 4;

    final Blueprint graph;
    final List<NodeEntry> nodes;
    final List<LinkEntry> links;

    /** What its Subgraph nodes name. */
    final List<String> nestedNames = new ArrayList<>(0);

    /** Shared with later versions, which only add to it. */
    private final Map<String, Integer> slots;

    private Reading(Blueprint graph, Catalog catalog, @Nullable Reading earlier) {
        this.graph = graph;
        List<GraphNode> writtenNodes = graph.nodes();
        List<Link> writtenLinks = graph.links();
        slots = earlier == null ? new HashMap<>(2 * writtenNodes.size()) : earlier.slots;
        nodes = carryover(earlier, "nodes")
                .carry(earlier == null ? List.of() : earlier.nodes, i -> read(writtenNodes.get(i), catalog));
        links = carryover(earlier, "links")
                .carry(earlier == null ? List.of() : earlier.links, i -> read(writtenLinks.get(i)));
        for (NodeEntry node : nodes) {
            if (node.nestedName != null) {
                nestedNames.add(node.nestedName);
            }
        }
    }

    /** @param earlier one of any graph, under the same catalog */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    static Reading of(Blueprint graph, Catalog catalog, @Nullable Reading earlier) {
        if (earlier != null && earlier.graph.json() == graph.json()) {
            return earlier;
        }
        int entries = graph.nodes().size() + graph.links().size();
        return new Reading(
                graph,
                catalog,
                earlier != null && earlier.slotCount() <= MOST_SLOTS_AN_ENTRY * entries ? earlier : null);
    }

    ExpansionBudget.Outline outline() {
        return new ExpansionBudget.Outline(nodes.size() + links.size(), nestedNames);
    }

    int slotCount() {
        return slots.size();
    }

    int slotOf(String id) {
        return slots.getOrDefault(id, NO_SLOT);
    }

    private Carryover carryover(@Nullable Reading earlier, String key) {
        return Carryover.between(
                earlier == null ? List.of() : earlier.graph.json().get(key).items(),
                graph.json().get(key).items());
    }

    private NodeEntry read(GraphNode node, Catalog catalog) {
        return new NodeEntry(node, node.json().get("id") instanceof Str id ? claim(id.value()) : NO_SLOT, catalog);
    }

    private LinkEntry read(Link link) {
        PinRef from = link.from();
        PinRef to = link.to();
        return new LinkEntry(claim(from.node()), from.pin(), claim(to.node()), to.pin());
    }

    private int claim(String id) {
        return slots.computeIfAbsent(id, unused -> slots.size());
    }
}
