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

/** The cables of a graph, laid between its cards. A link has one if both its ends have a card. */
final class Cables {
    private final CableIndex index = new CableIndex();
    private final Shelf<GraphLink, Cable> shelf;
    private final Shelf<Item, Card> cards;

    Cables(int expected, Shelf<Item, Card> cards, Consumer<Patch> changed) {
        shelf = new Shelf<>(expected, index, changed);
        this.cards = cards;
    }

    @Nullable
    Cable get(GraphLink link) {
        return shelf.get(link);
    }

    Collection<Cable> all() {
        return shelf.all();
    }

    /** See {@link CableIndex#meeting(Box, double)}. */
    List<Cable> crossing(Box area, double enough) {
        return index.meeting(area, enough);
    }

    void layAll(Graph graph) {
        cards.all()
                .forEach(card -> orders(graph.links(card.item(), Side.OUT))
                        .forEach((link, order) -> lay(graph, link, card, order)));
    }

    /**
     * Follows an edit. Of a hub that feeds a changed card, only the one cable is laid again.
     *
     * @param changed the items whose cards have come, gone or changed
     * @param rewired the items whose leaving links have
     */
    void update(Graph before, Graph graph, Collection<Item> changed, Set<Item> rewired) {
        Set<Item> sources = new HashSet<>(rewired);
        sources.addAll(changed);
        for (Item item : changed) {
            for (GraphLink link : graph.links(item, Side.IN)) {
                Item source = link.from().item();
                Cable old = shelf.get(link);
                if (old == null) {
                    sources.add(source);
                } else if (!sources.contains(source)) {
                    lay(graph, link, cards.get(source), old.order());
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
            Card card = cards.get(source);
            orders.forEach((link, order) -> lay(graph, link, card, order));
        }
        shelf.settle();
    }

    private void lay(Graph graph, GraphLink link, @Nullable Card source, String order) {
        Card target = cards.get(link.to().item());
        Socket from = source == null ? null : source.socket(Side.OUT, link.from());
        Socket to = target == null ? null : target.socket(Side.IN, link.to());
        Map<GraphLink, List<Point>> bends = graph.layout().bends();
        shelf.put(
                link,
                from == null || to == null
                        ? null
                        : Cable.of(from, to, bends.isEmpty() ? List.of() : bends.getOrDefault(link, List.of()), order));
    }

    /** The {@link Cable#order} of each of the links that leave one item. */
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
