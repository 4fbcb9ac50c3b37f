package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Carryover;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What may differ between two versions of a graph.
 *
 * @param nodes the nodes and terminals whose nodes may
 * @param sources those whose leaving links may, in their order or bends too
 */
record Touched(Set<Item> nodes, Set<Item> sources) {
    static Touched between(Graph before, Graph after) {
        Touched touched = new Touched(
                new HashSet<>(
                        after.layout().positions().differingFrom(before.layout().positions())),
                new HashSet<>());
        Differences.keys(before.layout().bends(), after.layout().bends())
                .forEach(link -> touched.sources.add(link.from().item()));
        Blueprint old = before.blueprint();
        Blueprint now = after.blueprint();
        for (Value node : changed(old, now, "nodes")) {
            touched.nodes.add(Item.node(new GraphNode(node.asObj()).id()));
        }
        for (Value json : changed(old, now, "links")) {
            Link link = new Link(json.asObj());
            touched.addLink(Item.node(link.from().node()), Item.node(link.to().node()));
        }
        touched.addTies(old.inputs(), now.inputs(), Item.Kind.INPUT);
        touched.addTies(old.outputs(), now.outputs(), Item.Kind.OUTPUT);
        touched.addSubgraphs(before.document().content(), after);
        return touched;
    }

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    private static List<Value> changed(Blueprint before, Blueprint after, String list) {
        List<Value> old = before.json().get(list).items();
        List<Value> now = after.json().get(list).items();
        return old == now ? List.of() : Carryover.between(old, now).changed(old, now);
    }

    private void addLink(Item from, Item to) {
        nodes.add(from);
        nodes.add(to);
        sources.add(from);
    }

    private void addTies(Obj before, Obj after, Item.Kind kind) {
        if (!before.equals(after)) {
            for (Obj ties : List.of(before, after)) {
                ties.forEach((name, pin) -> {
                    Item terminal = new Item(kind, name);
                    Item node = Item.node(PinRef.of(pin).node());
                    addLink(kind == Item.Kind.INPUT ? terminal : node, kind == Item.Kind.INPUT ? node : terminal);
                });
            }
        }
    }

    /** A Subgraph node's pins are another blueprint's inputs and outputs. */
    private void addSubgraphs(Content before, Graph after) {
        Content now = after.document().content();
        if (Objects.equals(before.json().get("blueprints"), now.json().get("blueprints"))) {
            return;
        }
        Map<String, Boolean> repinned = new HashMap<>();
        for (GraphNode node : after.blueprint().nodes()) {
            String nested = StructureNodes.nestedBlueprint(node);
            if (nested != null
                    && repinned.computeIfAbsent(
                            nested, name -> !pins(before, name).equals(pins(now, name)))) {
                nodes.add(Item.node(node.id()));
            }
        }
    }

    private static List<List<String>> pins(Content content, String name) {
        Blueprint blueprint = content.blueprintOrEmpty(name);
        return List.of(blueprint.inputs().keys(), blueprint.outputs().keys());
    }
}
