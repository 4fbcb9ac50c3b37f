package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The links of a graph, laid between its nodes. A link has one if both its ends have a node. */
final class Cables {
    private final LinkIndex index = new LinkIndex();
    private final Shelf<GraphLink, DrawnLink> shelf;
    private final Shelf<Item, DrawnNode> nodes;

    Cables(int expected, Shelf<Item, DrawnNode> nodes, Consumer<Patch> changed) {
        shelf = new Shelf<>(expected, index, changed);
        this.nodes = nodes;
    }

    @Nullable
    DrawnLink get(GraphLink link) {
        return shelf.get(link);
    }

    Collection<DrawnLink> all() {
        return shelf.all();
    }

    /** See {@link LinkIndex#meeting(Box, double)}. */
    List<DrawnLink> crossing(Box area, double enough) {
        return index.meeting(area, enough);
    }

    void layAll(Graph graph) {
        nodes.all()
                .forEach(node -> orders(graph.links(node.item(), Side.OUT))
                        .forEach((link, order) -> lay(graph, link, node, order)));
    }

    /**
     * Follows an edit. Of a hub that feeds a changed node, only the one link is laid again.
     *
     * @param changed the items whose nodes have come, gone or changed
     * @param rewired the items whose leaving links have
     */
    void update(Graph before, Graph graph, Collection<Item> changed, Set<Item> rewired) {
        Set<Item> sources = new HashSet<>(rewired);
        sources.addAll(changed);
        for (Item item : changed) {
            for (GraphLink link : graph.links(item, Side.IN)) {
                Item source = link.from().item();
                DrawnLink old = shelf.get(link);
                if (old == null) {
                    sources.add(source);
                } else if (!sources.contains(source)) {
                    lay(graph, link, nodes.get(source), old.order());
                }
            }
        }
        for (Item source : sources) {
            Map<GraphLink, String> orders = orders(graph.links(source, Side.OUT));
            for (GraphLink old : before.links(source, Side.OUT)) {
                if (!orders.containsKey(old)) {
                    shelf.put(old, null);
                }
            }
            DrawnNode node = nodes.get(source);
            orders.forEach((link, order) -> lay(graph, link, node, order));
        }
        shelf.settle();
    }

    private void lay(Graph graph, GraphLink link, @Nullable DrawnNode source, String order) {
        DrawnNode target = nodes.get(link.to().item());
        DrawnPin from = source == null ? null : source.pin(Side.OUT, link.from());
        DrawnPin to = target == null ? null : target.pin(Side.IN, link.to());
        Map<GraphLink, List<Point>> bends = graph.layout().bends();
        shelf.put(
                link,
                from == null || to == null
                        ? null
                        : DrawnLink.of(
                                from, to, bends.isEmpty() ? List.of() : bends.getOrDefault(link, List.of()), order));
    }

    /** The {@link DrawnLink#order} of each of the links that leave one item. */
    private static Map<GraphLink, String> orders(List<GraphLink> links) {
        if (links.size() == 1) {
            return Map.of(links.get(0), "");
        }
        Map<String, Integer> fired = new HashMap<>();
        Map<GraphLink, String> orders = new LinkedHashMap<>(2 * links.size());
        for (GraphLink link : links) {
            orders.merge(link, fired.merge(link.from().pin(), 1, Integer::sum).toString(), Cables::alsoAt);
        }
        orders.replaceAll((link, order) -> fired.getOrDefault(link.from().pin(), 0) > 1 ? order : "");
        return orders;
    }

    /** The order of a link that is repeated: its first two places, and an ellipsis for any more. */
    private static String alsoAt(String places, String another) {
        if (places.endsWith("…")) {
            return places;
        }
        return places + (places.contains(",") ? "…" : ", " + another);
    }
}
