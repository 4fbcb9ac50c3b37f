package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Leads the flow around nodes that are about to be deleted. Links that the rule refuses are not made. */
final class Bypass {
    private final Draft draft;
    private final Graph graph;
    private final Set<Item> doomed;
    private final Map<Item, List<Port>> exits = new HashMap<>();
    private final Set<GraphLink> present;

    Bypass(Draft draft, Set<Item> doomed) {
        this.draft = draft;
        this.graph = draft.before();
        this.doomed = doomed;
        present = new HashSet<>(graph.links());
    }

    void bridge() {
        List<GraphLink> withTerminals = new ArrayList<>();
        graph.blueprint()
                .inputs()
                .forEach((name, pin) -> withTerminals.addAll(around(Terminals.tie(Item.input(name), pin))));
        draft.replaceLinks(entry -> {
            List<Link> links = new ArrayList<>(List.of(entry));
            for (GraphLink link : around(GraphLink.of(entry))) {
                if (link.to().isTerminal()) {
                    withTerminals.add(link);
                } else {
                    links.add(entry.withTo(link.to().toPinRef()));
                }
            }
            return links;
        });
        // Terminals must be free of the deleted nodes first, or each would get a Relay that it does not need.
        draft.removeLinks(link -> link.touches(doomed));
        withTerminals.forEach(link -> Relays.add(draft, link));
    }

    /** The links that stand in for one that leads into the deleted part. */
    private List<GraphLink> around(GraphLink entering) {
        if (doomed.contains(entering.source()) || !triggersDoomed(entering.to())) {
            return List.of();
        }
        List<GraphLink> links = new ArrayList<>();
        for (Port exit : exits.computeIfAbsent(entering.target(), this::exitsOf)) {
            GraphLink link = new GraphLink(entering.from(), exit);
            if (WiringRule.misfit(graph, link) == null && present.add(link)) {
                links.add(link);
            }
        }
        return links;
    }

    /** The surviving ports that follow from a deleted node, depth first as they would fire. */
    private List<Port> exitsOf(Item first) {
        List<Port> found = new ArrayList<>();
        Set<Item> seen = new HashSet<>(Set.of(first));
        Deque<Port> waiting = new ArrayDeque<>(targets(first));
        while (!waiting.isEmpty()) {
            Port port = waiting.pop();
            if (!doomed.contains(port.item())) {
                found.add(port);
            } else if (triggersDoomed(port) && seen.add(port.item())) {
                new ArrayDeque<>(targets(port.item())).descendingIterator().forEachRemaining(waiting::push);
            }
        }
        return found;
    }

    private List<Port> targets(Item node) {
        NodeMetrics metrics = graph.metrics(node);
        return graph.links(node, Side.OUT).stream()
                .sorted(Comparator.comparingInt(
                        link -> metrics.row(Side.OUT, link.from().pin())))
                .map(GraphLink::to)
                .toList();
    }

    private boolean triggersDoomed(Port port) {
        if (port.isTerminal() || !doomed.contains(port.item())) {
            return false;
        }
        NodeMetrics metrics = graph.metrics(port.item());
        return metrics.inputs().get(metrics.row(Side.IN, port.pin())).isTrigger();
    }
}
