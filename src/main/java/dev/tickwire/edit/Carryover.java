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

    /** For each entry, its index in the earlier list. */
    private final int[] origins;

    private Carryover(int[] origins) {
        this.origins = origins;
    }

    /** Takes linear time. An entry that has moved counts as new, or else those that it has passed do. */
    public static Carryover between(List<?> before, List<?> after) {
        int[] origins = new int[after.size()];
        IdentityHashMap<Object, Integer> indices = null;
        int next = 0;
        int missesInARow = 0;
        for (int i = 0; i < origins.length; i++) {
            int origin = near(before, next, after.get(i));
            if (origin == NEW && missesInARow >= LOOKAHEAD && next + LOOKAHEAD < before.size()) {
                indices = indices != null ? indices : indicesFrom(before, next);
                int far = indices.getOrDefault(after.get(i), NEW);
                origin = far >= next ? far : NEW;
            }
            origins[i] = origin;
            next = origin == NEW ? next : origin + 1;
            missesInARow = origin == NEW ? missesInARow + 1 : 0;
        }
        return new Carryover(origins);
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
        List<T> carried = new ArrayList<>(origins.length);
        for (int i = 0; i < origins.length; i++) {
            carried.add(origins[i] == NEW ? make.apply(i) : known.get(origins[i]));
        }
        return carried;
    }

    /** Of two lists that run beside the earlier and the new one, what stands for an entry that went, came or moved. */
    public <T> List<T> changed(List<T> before, List<T> after) {
        List<T> changed = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] == NEW) {
                changed.add(after.get(i));
            } else {
                while (next < origins[i]) {
                    changed.add(before.get(next++));
                }
                next++;
            }
        }
        changed.addAll(before.subList(next, before.size()));
        return changed;
    }
}
