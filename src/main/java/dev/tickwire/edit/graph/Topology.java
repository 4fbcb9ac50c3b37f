package dev.tickwire.edit.graph;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The nodes of one version of a blueprint by id, and its links by the item at either end.
 *
 * @param items each node once, in the file's order
 */
record Topology(
        Map<String, GraphNode> nodes,
        List<Item> items,
        List<GraphLink> links,
        ListMultimap<Item, GraphLink> arriving,
        ListMultimap<Item, GraphLink> leaving) {
    static Topology of(Blueprint blueprint) {
        Map<String, GraphNode> nodes = blueprint.nodesById();
        List<GraphLink> links = new ArrayList<>();
        blueprint.inputs().forEach((name, pin) -> links.add(Terminals.tie(Item.input(name), pin)));
        blueprint.links().forEach(link -> links.add(GraphLink.of(link)));
        blueprint.outputs().forEach((name, pin) -> links.add(Terminals.tie(Item.output(name), pin)));
        return new Topology(
                nodes,
                nodes.keySet().stream().map(Item::node).toList(),
                links,
                Multimaps.index(links, GraphLink::target),
                Multimaps.index(links, GraphLink::source));
    }

    List<GraphLink> at(Item item, Side side) {
        return (side == Side.IN ? arriving : leaving).get(item);
    }
}
