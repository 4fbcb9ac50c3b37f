package dev.tickwire.edit.merge;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.tickwire.json.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Merges three orders of distinct things. */
final class OrderMerge {
    private OrderMerge() {}

    /**
     * All that either side has, in an order that holds both sides' moves; null if there is none. What is new follows what
     * it followed, ours first.
     */
    static <T> @Nullable List<T> merged(Sides<List<T>> orders) {
        Set<T> shared = Sets.intersection(new HashSet<>(orders.ours()), new HashSet<>(orders.theirs()))
                .immutableCopy();
        Sides<List<T>> ofShared = orders.map(order -> only(shared, order));
        if (ofShared.ours().equals(ofShared.theirs())) {
            return woven(orders.ours(), orders.theirs());
        }
        Set<T> known = new HashSet<>(ofShared.base());
        Sides<List<T>> ofKnown = ofShared.map(order -> only(known, order));
        if (ofKnown.ours().equals(ofKnown.theirs())) {
            return null;
        }
        if (ofKnown.ours().equals(ofKnown.base())) {
            return woven(orders.theirs(), orders.ours());
        }
        Set<T> moved = new Matching<>(ofKnown.base(), ofKnown.theirs())
                .by(thing -> thing).all().stream()
                        .filter(match -> match.move() != null)
                        .map(Matching.Match::now)
                        .collect(Collectors.toSet());
        List<T> merged = woven(
                orders.ours().stream().filter(thing -> !moved.contains(thing)).toList(), orders.theirs());
        List<T> middle = only(known, merged);
        boolean holdsBoth = liesBetween(ofKnown.ours(), ofKnown.base(), middle)
                && liesBetween(ofKnown.theirs(), ofKnown.base(), middle)
                && liesBetween(middle, ofKnown.ours(), ofKnown.theirs());
        return holdsBoth ? merged : null;
    }

    /** The merged order, or else ours. */
    static <T> List<T> bestOf(Sides<List<T>> orders) {
        return Objects.requireNonNullElseGet(merged(orders), () -> woven(orders.ours(), orders.theirs()));
    }

    /** The leading order, with what only the other has after what it follows there. */
    static <T> List<T> woven(List<T> leading, List<T> other) {
        Set<T> placed = new HashSet<>(leading);
        ListMultimap<@Nullable T, T> following = ArrayListMultimap.create();
        T anchor = null;
        for (T thing : other) {
            if (placed.contains(thing)) {
                anchor = thing;
            } else {
                following.put(anchor, thing);
            }
        }
        Set<T> others = new HashSet<>(other);
        List<T> woven = new ArrayList<>();
        anchor = null;
        for (T thing : leading) {
            if (others.contains(thing)) {
                woven.addAll(following.removeAll(anchor));
                anchor = thing;
            }
            woven.add(thing);
        }
        woven.addAll(following.removeAll(anchor));
        return woven;
    }

    private static <T> List<T> only(Set<T> wanted, List<T> order) {
        return order.stream().filter(wanted::contains).toList();
    }

    /** Whether every two things on whose order the outer lists agree come in that order in the middle one too. */
    private static <T> boolean liesBetween(List<T> middle, List<T> one, List<T> other) {
        return swaps(one, middle) + swaps(middle, other) == swaps(one, other);
    }

    /** How many pairs come in another order, counted with a Fenwick tree. */
    private static <T> long swaps(List<T> one, List<T> other) {
        Map<T, Integer> places = new HashMap<>();
        one.forEach(thing -> places.put(thing, places.size() + 1));
        int[] seen = new int[one.size() + 1];
        long swaps = 0;
        for (T thing : Lists.reverse(other)) {
            int place = Objects.requireNonNull(places.get(thing));
            for (int at = place; at > 0; at -= Integer.lowestOneBit(at)) {
                swaps += seen[at];
            }
            for (int at = place; at < seen.length; at += Integer.lowestOneBit(at)) {
                seen[at]++;
            }
        }
        return swaps;
    }
}
