package dev.tickwire.edit.merge;

import dev.tickwire.edit.merge.Lineup.Slot;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The editor makes room for a node by pushing others to the right. Where both sides did that in one graph, nobody chose
 * those places, and the merged graph needs the room of both. So the pushes add up, and are no conflict.
 */
final class SharedRoom {
    private SharedRoom() {}

    /** The layouts of one blueprint, in each of which whatever both sides pushed has come to rest. */
    static Sides<@Nullable Value> made(Sides<@Nullable Value> layouts) {
        Sides<List<Slot>> positions = slots(MergeRule.POSITIONS, "positions", layouts);
        boolean bothAdded = positions.ours().stream().anyMatch(SharedRoom::isOwn)
                && positions.theirs().stream().anyMatch(SharedRoom::isOwn);
        if (!bothAdded
                && positions.ours().stream()
                                .filter(slot -> pushes(slot, "x") != null)
                                .count()
                        < 2) {
            return layouts;
        }
        Map<Value, Value> rested = new HashMap<>();
        positions.ours().forEach(slot -> rest(slot, "x", bothAdded, rested));
        slots(MergeRule.COMMENTS, "comments", layouts).ours().forEach(slot -> rest(slot, "width", bothAdded, rested));

        return layouts.map(layout -> layout == null
                ? null
                : layout.asObj()
                        .map(list -> list instanceof Arr
                                ? Arr.of(list.items(), item -> rested.getOrDefault(item, item))
                                : list));
    }

    private static Sides<List<Slot>> slots(MergeRule rule, String key, Sides<@Nullable Value> layouts) {
        return Lineup.of(rule, layouts.map(layout -> Piece.of(layout == null ? null : layout.get(key))));
    }

    private static boolean isOwn(Slot slot) {
        return slot.pieces().present().count() == 1 && slot.survives();
    }

    /**
     * The three numbers, if each side has changed nothing else and made it no smaller; else null. Without a base, the side
     * that has the smaller is taken to have left it alone.
     */
    private static @Nullable Sides<Double> numbers(Slot slot, String key) {
        Sides<@Nullable Piece> pieces = slot.pieces();
        if (pieces.ours() == null
                || pieces.theirs() == null
                || pieces.present().map(piece -> piece.get("y")).distinct().count() > 1) {
            return null;
        }
        double ours = pieces.ours().get(key).asNumber(0);
        double theirs = pieces.theirs().get(key).asNumber(0);
        double base = pieces.base() == null
                ? Math.min(ours, theirs)
                : pieces.base().get(key).asNumber(0);
        return ours >= base && theirs >= base ? new Sides<>(base, ours, theirs) : null;
    }

    /** The same, if both have made it larger. */
    private static @Nullable Sides<Double> pushes(Slot slot, String key) {
        Sides<Double> numbers = numbers(slot, key);
        return numbers != null && numbers.ours() > numbers.base() && numbers.theirs() > numbers.base() ? numbers : null;
    }

    /** Two equal pushes are one and the same, unless each made room for a node of its own. */
    private static void rest(Slot slot, String key, boolean bothAdded, Map<Value, Value> rested) {
        Sides<Double> numbers = numbers(slot, key);
        if (numbers != null && (bothAdded || !numbers.ours().equals(numbers.theirs()))) {
            double sum = numbers.ours() + (numbers.theirs() - numbers.base());
            slot.pieces()
                    .present()
                    .forEach(piece ->
                            rested.put(piece.value(), piece.value().asObj().with(key, sum)));
        }
    }
}
