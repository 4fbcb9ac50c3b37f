package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of one version of a blueprint, and its links by the item at either end. */
final class Topology {
    /** Each node once, in the file's order. */
    final List<Item> items = new ArrayList<>();

    /** The nodes that only links name. */
    final List<Item> missing = new ArrayList<>();

    final List<GraphLink> links = new ArrayList<>();
    private final Map<Item, Junction> junctions;

    /** Links share its item, so that their ends are found and compared at little cost. */
    private static final class Junction {
        final Item item;
        final List<GraphLink> arriving = new ArrayList<>(1);
        final List<GraphLink> leaving = new ArrayList<>(1);

        @Nullable
        GraphNode node;

        Junction(Item item) {
            this.item = item;
        }
    }

    Topology(Blueprint blueprint) {
        junctions = new HashMap<>(2 * blueprint.nodes().size());
        for (GraphNode node : blueprint.nodes()) {
            junction(Item.node(node.id()), items).node = node;
        }
        blueprint.inputs().forEach((name, pin) -> add(Terminals.tie(Item.input(name), pin)));
        for (Link link : blueprint.links()) {
            add(link.from(), link.to());
        }
        blueprint.outputs().forEach((name, pin) -> add(Terminals.tie(Item.output(name), pin)));
    }

    private void add(GraphLink tie) {
        add(tie.source(), tie.from().pin(), tie.target(), tie.to().pin());
    }

    private void add(PinRef from, PinRef to) {
        add(Item.node(from.node()), from.pin(), Item.node(to.node()), to.pin());
    }

    private void add(Item source, String output, Item target, String input) {
        Junction from = junction(source, missing);
        Junction to = junction(target, missing);
        GraphLink link = new GraphLink(new Port(from.item, output), new Port(to.item, input));
        links.add(link);
        from.leaving.add(link);
        to.arriving.add(link);
    }

    /** @param newNodes gets the item if it is a node that was not met before */
    private Junction junction(Item item, List<Item> newNodes) {
        Junction known = junctions.get(item);
        if (known == null) {
            known = new Junction(item);
            junctions.put(item, known);
            if (item.kind() == Item.Kind.NODE) {
                newNodes.add(item);
            }
        }
        return known;
    }

    /** Of two with one id, the last. */
    @Nullable
    GraphNode node(Item item) {
        Junction junction = junctions.get(item);
        return junction == null ? null : junction.node;
    }

    List<GraphLink> at(Item item, Side side) {
        Junction junction = junctions.get(item);
        return junction == null
                ? List.of()
                : Collections.unmodifiableList(side == Side.IN ? junction.arriving : junction.leaving);
    }
}
