package dev.tickwire.json;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the items of an older list with those of a newer one, by one likeness after another. */
public final class Matching<T> {

    /**
     * An item of the newer list, at its index there.
     *
     * @param old its partner; null if it is new
     * @param move how it has moved, in words; null if it has not
     */
    public record Match<T>(
            int index,
            T now,
            int oldIndex,
            @Nullable T old,
            @Nullable String move) {

        public boolean differs() {
            return move != null || !now.equals(old);
        }
    }

    private static final int NONE = -1;

    private final List<T> before;
    private final List<T> after;
    private final int[] partners;
    private final BitSet unpaired = new BitSet();

    /** Equal runs at both ends are paired at once, so that look-alikes are not taken to have moved. */
    public Matching(List<T> before, List<T> after) {
        this.before = before;
        this.after = after;
        partners = new int[after.size()];
        Arrays.fill(partners, NONE);
        unpaired.set(0, before.size());
        int head = 0;
        for (; head < Math.min(before.size(), after.size()) && before.get(head).equals(after.get(head)); head++) {
            pair(head, head);
        }
        int old = before.size();
        int now = after.size();
        while (--old >= head && --now >= head && before.get(old).equals(after.get(now))) {
            pair(old, now);
        }
    }

    /** Pairs the remaining items that have equal keys, in order. A null key pairs with nothing. */
    public Matching<T> by(Function<T, @Nullable Object> key) {
        ListMultimap<@Nullable Object, Integer> waiting = LinkedListMultimap.create();
        forEachRemoved((item, old) -> waiting.put(key.apply(item), old));
        waiting.removeAll(null);
        for (int now = 0; now < after.size() && !waiting.isEmpty(); now++) {
            List<Integer> alike = partners[now] == NONE ? waiting.get(key.apply(after.get(now))) : List.of();
            if (!alike.isEmpty()) {
                pair(alike.remove(0), now);
            }
        }
        return this;
    }

    /** Pairs two remaining items if no other remaining item of either list has their key. */
    public Matching<T> byUnique(Function<T, @Nullable Object> key) {
        Multiset<@Nullable Object> older = HashMultiset.create();
        Multiset<@Nullable Object> newer = HashMultiset.create();
        forEachRemoved((item, old) -> older.add(key.apply(item)));
        IntStream.range(0, older.isEmpty() ? 0 : after.size())
                .filter(now -> partners[now] == NONE)
                .forEach(now -> newer.add(key.apply(after.get(now))));
        return by(item -> {
            Object own = key.apply(item);
            return older.count(own) == 1 && newer.count(own) == 1 ? own : null;
        });
    }

    /** Pairs each remaining item with the first that it resembles. This compares all with all, so it suits short lists. */
    public Matching<T> byLikeness(BiPredicate<T, T> alike) {
        for (int now = 0; now < after.size(); now++) {
            for (int old = unpaired.nextSetBit(0);
                    old >= 0 && partners[now] == NONE;
                    old = unpaired.nextSetBit(old + 1)) {
                if (alike.test(before.get(old), after.get(now))) {
                    pair(old, now);
                }
            }
        }
        return this;
    }

    /** Where both lists have equally many items left between the same neighbours, pairs those that resemble each other. */
    public Matching<T> inPlace(BiPredicate<T, T> alike) {
        int start = 0;
        for (int end = 0; end <= after.size(); end++) {
            if (end == after.size() || partners[end] != NONE) {
                int first = start == 0 ? 0 : partners[start - 1] + 1;
                boolean fits = end > start && unpaired.nextClearBit(first) - first == end - start;
                for (int i = 0; fits && i < end - start; i++) {
                    if (alike.test(before.get(first + i), after.get(start + i))) {
                        pair(first + i, start + i);
                    }
                }
                start = end + 1;
            }
        }
        return this;
    }

    /** Takes what is left to have been edited in place, if it follows what the old one followed. */
    Matching<T> byPlace() {
        int next = 0;
        for (int now = 0; now < after.size(); now++) {
            if (partners[now] == NONE && unpaired.get(next)) {
                pair(next, now);
            }
            next = partners[now] == NONE ? next : partners[now] + 1;
        }
        return this;
    }

    /** With its index in the older list. */
    public void forEachRemoved(BiConsumer<T, Integer> action) {
        unpaired.stream().forEach(old -> action.accept(before.get(old), old));
    }

    /** One for each item of the newer list. */
    public List<Match<T>> all() {
        BitSet inOrder = longestRunInOrder();
        List<Match<T>> all = new ArrayList<>();
        for (int now = 0; now < after.size(); now++) {
            int old = partners[now];
            String move = old == NONE || inOrder.get(now) ? null : move(old, now);
            all.add(new Match<>(now, after.get(now), old, old == NONE ? null : before.get(old), move));
        }
        return all;
    }

    public List<Match<T>> differing() {
        return all().stream().filter(Match::differs).toList();
    }

    /** The other items of the newer list are the fewest that must have moved. */
    private BitSet longestRunInOrder() {
        int[] lastOfRun = new int[after.size()];
        int[] partnerOfLast = new int[after.size()];
        int[] previous = new int[after.size()];
        int longest = 0;
        for (int now = 0; now < after.size(); now++) {
            if (partners[now] != NONE) {
                int length = -Arrays.binarySearch(partnerOfLast, 0, longest, partners[now]) - 1;
                previous[now] = length == 0 ? NONE : lastOfRun[length - 1];
                lastOfRun[length] = now;
                partnerOfLast[length] = partners[now];
                longest = Math.max(longest, length + 1);
            }
        }
        BitSet run = new BitSet();
        for (int now = longest == 0 ? NONE : lastOfRun[longest - 1]; now != NONE; now = previous[now]) {
            run.set(now);
        }
        return run;
    }

    private static String move(int old, int now) {
        return old == now
                ? "changed places with others in the list"
                : "moved from place " + (old + 1) + " to " + (now + 1) + " in the list";
    }

    private void pair(int old, int now) {
        partners[now] = old;
        unpaired.clear(old);
    }
}
