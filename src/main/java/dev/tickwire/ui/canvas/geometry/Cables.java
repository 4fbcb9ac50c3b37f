package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Wire;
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

/** The cables of a graph, laid between its cards. A wire has one if both its ends have a card. */
final class Cables {
    private final CableIndex index = new CableIndex();
    private final Shelf<Wire, Cable> shelf;
    private final Shelf<Item, Card> cards;

    Cables(int expected, Shelf<Item, Card> cards, Consumer<Patch> changed) {
        shelf = new Shelf<>(expected, index, changed);
        this.cards = cards;
    }

    @Nullable
    Cable get(Wire wire) {
        return shelf.get(wire);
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
                .forEach(card -> orders(graph.wires(card.item(), Side.OUT))
                        .forEach((wire, order) -> lay(graph, wire, card, order)));
    }

    /**
     * Follows an edit. Of a hub that feeds a changed card, only the one cable is laid again.
     *
     * @param changed the items whose cards have come, gone or changed
     * @param rewired the items whose leaving wires have
     */
    void update(Graph before, Graph graph, Collection<Item> changed, Set<Item> rewired) {
        Set<Item> sources = new HashSet<>(rewired);
        sources.addAll(changed);
        for (Item item : changed) {
            for (Wire wire : graph.wires(item, Side.IN)) {
                Item source = wire.from().item();
                Cable old = shelf.get(wire);
                if (old == null) {
                    sources.add(source);
                } else if (!sources.contains(source)) {
                    lay(graph, wire, cards.get(source), old.order());
                }
            }
        }
        for (Item source : sources) {
            Map<Wire, String> orders = orders(graph.wires(source, Side.OUT));
            for (Wire old : before.wires(source, Side.OUT)) {
                if (!orders.containsKey(old)) {
                    shelf.put(old, null);
                }
            }
            Card card = cards.get(source);
            orders.forEach((wire, order) -> lay(graph, wire, card, order));
        }
        shelf.settle();
    }

    private void lay(Graph graph, Wire wire, @Nullable Card source, String order) {
        Card target = cards.get(wire.to().item());
        Socket from = source == null ? null : source.socket(Side.OUT, wire.from());
        Socket to = target == null ? null : target.socket(Side.IN, wire.to());
        Map<Wire, List<Point>> bends = graph.layout().bends();
        shelf.put(
                wire,
                from == null || to == null
                        ? null
                        : Cable.of(from, to, bends.isEmpty() ? List.of() : bends.getOrDefault(wire, List.of()), order));
    }

    /** The {@link Cable#order} of each of the wires that leave one item. */
    private static Map<Wire, String> orders(List<Wire> wires) {
        if (wires.size() == 1) {
            return Map.of(wires.get(0), "");
        }
        Map<String, Integer> fired = new HashMap<>();
        Map<Wire, String> orders = new LinkedHashMap<>(2 * wires.size());
        for (Wire wire : wires) {
            orders.merge(wire, fired.merge(wire.from().pin(), 1, Integer::sum).toString(), Cables::alsoAt);
        }
        orders.replaceAll((wire, order) -> fired.getOrDefault(wire.from().pin(), 0) > 1 ? order : "");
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
