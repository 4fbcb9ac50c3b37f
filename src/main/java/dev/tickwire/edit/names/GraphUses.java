package dev.tickwire.edit.names;

import dev.tickwire.edit.Carryover;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The uses in one version of a blueprint. The next version reads only the nodes that differ, or are wired otherwise. */
final class GraphUses {
    static final GraphUses NONE = new GraphUses(Blueprint.EMPTY, List.of(), List.of(), List.of());

    private record OfNode(String id, List<Use> uses) {}

    private final Blueprint blueprint;
    private final List<OfNode> nodes;

    /** Where each link leads. */
    private final List<PinRef> targets;

    private final List<Use> all;

    private GraphUses(Blueprint blueprint, List<OfNode> nodes, List<PinRef> targets, List<Use> earlier) {
        this.blueprint = blueprint;
        this.nodes = nodes;
        this.targets = targets;
        List<Use> uses = new ArrayList<>(nodes.size());
        for (OfNode node : nodes) {
            for (int i = 0; i < node.uses().size(); i++) {
                uses.add(node.uses().get(i));
            }
        }
        all = uses.equals(earlier) ? earlier : Collections.unmodifiableList(uses);
    }

    /** The same list in each version that has the same uses. */
    List<Use> all() {
        return all;
    }

    /** Those of another version of the blueprint, under the same name and catalog. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    GraphUses in(String name, Blueprint version, Catalog catalog) {
        if (version.json() == blueprint.json()) {
            return this;
        }
        List<Link> links = version.links();
        Carryover keptLinks = carryover(version, "links");
        List<PinRef> newTargets = keptLinks.carry(targets, i -> links.get(i).to());
        List<PinRef> rewired = keptLinks.changed(targets, newTargets);
        if (!version.inputs().equals(blueprint.inputs())) {
            rewired.addAll(NodeWalk.entries(blueprint));
            rewired.addAll(NodeWalk.entries(version));
        }
        Set<String> stale = new HashSet<>();
        rewired.forEach(pin -> stale.add(pin.node()));

        List<GraphNode> written = version.nodes();
        List<OfNode> newNodes = carryover(version, "nodes").carry(nodes, i -> {
            stale.add(written.get(i).id());
            return new OfNode(written.get(i).id(), List.of());
        });

        Set<PinRef> wired = NodeWalk.wired(version, newTargets, stale);
        List<Use> found = new ArrayList<>();
        NodeWalk walk = new NodeWalk(catalog, NameVisitor.collecting(found));
        NameScope scope = NameScope.blueprint(name);
        for (int i = 0; i < newNodes.size(); i++) {
            String id = newNodes.get(i).id();
            if (stale.contains(id)) {
                walk.node(written.get(i), scope, wired);
                newNodes.set(i, new OfNode(id, List.copyOf(found)));
                found.clear();
            }
        }
        return new GraphUses(version, newNodes, newTargets, all);
    }

    private Carryover carryover(Blueprint version, String key) {
        return Carryover.between(
                blueprint.json().get(key).items(), version.json().get(key).items());
    }
}
