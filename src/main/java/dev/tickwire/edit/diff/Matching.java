package dev.tickwire.edit.diff;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the items of an older list with those of a newer one, by one likeness after another. Items go by index. */
final class Matching<T> {
    private static final int NONE = -1;

    private final List<T> before;
    private final List<T> after;
    private final int[] partnerBefore;
    private final boolean[] kept;

    /** Equal runs at both ends are paired at once, so that look-alikes are not taken to have moved. */
    Matching(List<T> before, List<T> after) {
        this.before = before;
        this.after = after;
        partnerBefore = new int[after.size()];
        kept = new boolean[before.size()];
        Arrays.fill(partnerBefore, NONE);
        int shortest = Math.min(before.size(), after.size());
        int head = 0;
        for (; head < shortest && before.get(head).equals(after.get(head)); head++) {
            pair(head, head);
        }
        for (int back = 1;
                head + back <= shortest && before.get(before.size() - back).equals(after.get(after.size() - back));
                back++) {
            pair(before.size() - back, after.size() - back);
        }
    }

    /** Pairs the remaining items that have equal keys, in order. A null key pairs with nothing. */
    Matching<T> by(Function<T, @Nullable Object> key) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int old : removed()) {
            Object likeness = key.apply(before.get(old));
            if (likeness != null) {
                waiting.computeIfAbsent(likeness, unused -> new ArrayDeque<>(1)).add(old);
            }
        }
        for (int now = 0; now < after.size() && !waiting.isEmpty(); now++) {
            Deque<Integer> alike = isNew(now) ? waiting.get(key.apply(after.get(now))) : null;
            if (alike != null && !alike.isEmpty()) {
                pair(alike.remove(), now);
            }
        }
        return this;
    }

    boolean isNew(int now) {
        return partnerBefore[now] == NONE;
    }

    int partnerOf(int now) {
        return partnerBefore[now];
    }

    int[] removed() {
        return IntStream.range(0, kept.length).filter(old -> !kept[old]).toArray();
    }

    /** The fewest items of the newer list that must have moved: all but a longest run that kept its order. */
    BitSet moved() {
        BitSet moved = new BitSet();
        int[] lastOfRun = new int[after.size()];
        int[] partnerOfLast = new int[after.size()];
        int[] previous = new int[after.size()];
        int longest = 0;
        for (int now = 0; now < after.size(); now++) {
            if (!isNew(now)) {
                int length = -Arrays.binarySearch(partnerOfLast, 0, longest, partnerBefore[now]) - 1;
                previous[now] = length == 0 ? NONE : lastOfRun[length - 1];
                lastOfRun[length] = now;
                partnerOfLast[length] = partnerBefore[now];
                longest = Math.max(longest, length + 1);
                moved.set(now);
            }
        }
        for (int now = longest == 0 ? NONE : lastOfRun[longest - 1]; now != NONE; now = previous[now]) {
            moved.clear(now);
        }
        return moved;
    }

    /** How an item of {@link #moved} moved, in words. */
    String move(int now) {
        int old = partnerBefore[now];
        return old == now
                ? "changed places with others in the list"
                : "moved from place " + (old + 1) + " to " + (now + 1) + " in the list";
    }

    private void pair(int old, int now) {
        partnerBefore[now] = old;
        kept[old] = true;
    }
}
