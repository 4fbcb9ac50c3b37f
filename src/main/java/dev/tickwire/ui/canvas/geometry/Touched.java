package dev.tickwire.ui.canvas.geometry;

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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the nodes and terminals whose cards or wires may differ between two versions of a graph. */
final class Touched {
    private Touched() {}

    static Set<Item> between(Graph before, Graph after) {
        Set<Item> items =
                Differences.keys(before.layout().positions(), after.layout().positions());
        Differences.keys(before.layout().bends(), after.layout().bends())
                .forEach(wire -> items.add(wire.from().item()));
        Blueprint old = before.blueprint();
        Blueprint now = after.blueprint();
        for (Value node : Differences.entries(
                old.json().get("nodes").items(), now.json().get("nodes").items())) {
            items.add(Item.node(new GraphNode(node.asObj()).id()));
        }
        for (Value json : Differences.entries(
                old.json().get("links").items(), now.json().get("links").items())) {
            Link link = new Link(json.asObj());
            items.add(Item.node(link.from().node()));
            items.add(Item.node(link.to().node()));
        }
        addTies(old.inputs(), now.inputs(), Item.Kind.INPUT, items);
        addTies(old.outputs(), now.outputs(), Item.Kind.OUTPUT, items);
        addSubgraphs(before.document().content(), after, items);
        return items;
    }

    private static void addTies(Obj before, Obj after, Item.Kind kind, Set<Item> items) {
        if (!before.equals(after)) {
            for (Obj ties : List.of(before, after)) {
                ties.forEach((name, pin) -> {
                    items.add(new Item(kind, name));
                    items.add(Item.node(PinRef.of(pin).node()));
                });
            }
        }
    }

    /** A Subgraph node's pins are another blueprint's inputs and outputs. */
    private static void addSubgraphs(Content before, Graph after, Set<Item> items) {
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
                items.add(Item.node(node.id()));
            }
        }
    }

    private static List<List<String>> pins(Content content, String name) {
        Blueprint blueprint = content.blueprintOrEmpty(name);
        return List.of(blueprint.inputs().keys(), blueprint.outputs().keys());
    }
}
