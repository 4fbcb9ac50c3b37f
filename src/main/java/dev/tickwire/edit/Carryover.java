package dev.tickwire.edit;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Which entries of a list are the very same objects, in the same order, as in an earlier version of it. Edits share what
 * they leave alone, so whatever was worked out from such an entry still holds.
 */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
public final class Carryover {
    private static final int NEW = -1;
    private static final int LOOKAHEAD = 32;

    /** Entries that follow each other in both lists, from these two indices on. */
    private record Run(int before, int after, int length) {}

    private final List<Run> runs = new ArrayList<>();
    private final int size;

    private Carryover(int size) {
        this.size = size;
    }

    /** Takes linear time. An entry that has moved counts as new, or else those that it has passed do. */
    public static Carryover between(List<?> before, List<?> after) {
        Carryover carryover = new Carryover(after.size());
        IdentityHashMap<Object, Integer> indices = null;
        int next = 0;
        int missesInARow = 0;
        for (int i = 0; i < after.size() && next < before.size(); ) {
            int origin = near(before, next, after.get(i));
            if (origin == NEW && missesInARow >= LOOKAHEAD && next + LOOKAHEAD < before.size()) {
                indices = indices != null ? indices : indicesFrom(before, next);
                int far = indices.getOrDefault(after.get(i), NEW);
                origin = far >= next ? far : NEW;
            }
            if (origin == NEW) {
                missesInARow++;
                i++;
            } else {
                int length = lengthOfRun(before, origin, after, i);
                carryover.runs.add(new Run(origin, i, length));
                missesInARow = 0;
                next = origin + length;
                i += length;
            }
        }
        return carryover;
    }

    private static int lengthOfRun(List<?> before, int origin, List<?> after, int start) {
        int longest = Math.min(before.size() - origin, after.size() - start);
        int length = before == after && origin == start ? longest : 1;
        while (length < longest && before.get(origin + length) == after.get(start + length)) {
            length++;
        }
        return length;
    }

    private static int near(List<?> entries, int from, Object entry) {
        int end = Math.min(entries.size(), from + LOOKAHEAD);
        for (int at = from; at < end; at++) {
            if (entries.get(at) == entry) {
                return at;
            }
        }
        return NEW;
    }

    private static IdentityHashMap<Object, Integer> indicesFrom(List<?> entries, int from) {
        IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>(entries.size() - from);
        for (int at = entries.size() - 1; at >= from; at--) {
            indices.put(entries.get(at), at);
        }
        return indices;
    }

    /**
     * Something for each entry of the new list, in a fresh list.
     *
     * @param known one for each entry of the earlier list
     * @param make gives that of a new entry, from its index
     */
    public <T> List<T> carry(List<T> known, IntFunction<T> make) {
        List<T> carried = new ArrayList<>(size);
        for (Run run : runs) {
            fill(carried, run.after(), make);
            carried.addAll(known.subList(run.before(), run.before() + run.length()));
        }
        fill(carried, size, make);
        return carried;
    }

    private static <T> void fill(List<T> list, int size, IntFunction<T> make) {
        while (list.size() < size) {
            list.add(make.apply(list.size()));
        }
    }

    /** Of two lists that run beside the earlier and the new one, what stands for an entry that went, came or moved. */
    public <T> List<T> changed(List<T> before, List<T> after) {
        List<T> changed = new ArrayList<>();
        int old = 0;
        int now = 0;
        for (Run run : runs) {
            changed.addAll(after.subList(now, run.after()));
            changed.addAll(before.subList(old, run.before()));
            old = run.before() + run.length();
            now = run.after() + run.length();
        }
        changed.addAll(after.subList(now, after.size()));
        changed.addAll(before.subList(old, before.size()));
        return changed;
    }
}
