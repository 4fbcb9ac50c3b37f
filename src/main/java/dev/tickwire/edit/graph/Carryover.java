package dev.tickwire.edit.graph;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What was read from each entry of a JSON list, carried over from an earlier version of the list wherever the entry is the
 * very same object.
 *
 * @param items one for each entry
 * @param changed what was read from the entries that came, went or changed places; null if that is most of them
 */
record Carryover<T>(List<T> items, @Nullable List<T> changed) {
    private static final int LOOKAHEAD = 64;
    private static final int MOST_CHANGES = 512;

    static <T> Carryover<T> of(List<Value> before, List<T> known, List<Value> after, Function<Obj, T> read) {
        List<T> items = new ArrayList<>(after.size());
        List<T> changed = new ArrayList<>();
        int next = 0;
        for (Value entry : after) {
            int at = find(before, next, entry);
            if (at < 0) {
                items.add(read.apply(entry.asObj()));
                changed.add(items.get(items.size() - 1));
            } else {
                for (; next < at; next++) {
                    changed.add(known.get(next));
                }
                items.add(known.get(next++));
            }
            if (changed.size() > MOST_CHANGES) {
                return new Carryover<>(List.of(), null);
            }
        }
        changed.addAll(known.subList(next, known.size()));
        return new Carryover<>(items, changed.size() > MOST_CHANGES ? null : changed);
    }

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    private static int find(List<Value> entries, int from, Value entry) {
        for (int at = from; at < Math.min(entries.size(), from + LOOKAHEAD); at++) {
            if (entries.get(at) == entry) {
                return at;
            }
        }
        return -1;
    }
}
