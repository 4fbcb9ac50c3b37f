package dev.tickwire.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Items that have gone into another blueprint or got other ids: collapsed or expanded nodes, or a renamed terminal. */
public record ItemMoves(Map<Place.OfItem, Place.OfItem> places) implements Move {
    /** @param items what each item of {@code from} is in {@code to} */
    public static ItemMoves of(String from, String to, Map<Item, Item> items) {
        Map<Place.OfItem, Place.OfItem> places = new HashMap<>();
        items.forEach((old, now) -> places.put(new Place.OfItem(from, old), new Place.OfItem(to, now)));
        return new ItemMoves(places);
    }

    @Override
    public ItemMoves reversed() {
        return new ItemMoves(places.keySet().stream().collect(Collectors.toMap(places::get, place -> place)));
    }

    @Override
    public Place.OfItem item(Place.OfItem place) {
        return places.getOrDefault(place, place);
    }
}
