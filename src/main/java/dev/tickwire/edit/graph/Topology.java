package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import java.util.ArrayList;
import java.util.HashMap;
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
        Map<Item, List<GraphLink>> arriving,
        Map<Item, List<GraphLink>> leaving) {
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
                byItem(links, Side.IN),
                byItem(links, Side.OUT));
    }

    private static Map<Item, List<GraphLink>> byItem(List<GraphLink> links, Side side) {
        Map<Item, List<GraphLink>> byItem = new HashMap<>(2 * links.size());
        links.forEach(link -> byItem.computeIfAbsent(side.end(link).item(), unused -> new ArrayList<>(2))
                .add(link));
        return byItem;
    }

    List<GraphLink> at(Item item, Side side) {
        return (side == Side.IN ? arriving : leaving).getOrDefault(item, List.of());
    }
}
