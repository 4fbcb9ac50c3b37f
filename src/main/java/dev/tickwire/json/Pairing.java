package dev.tickwire.json;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds, for each item or member of a changed container, the one in the old text that it continues. */
final class Pairing {
    static final int NEW = -1;

    private final List<Span> old;
    private final Value changed;
    private final int[] origins;
    private final boolean[] taken;

    private Pairing(List<Span> old, Value changed) {
        this.old = old;
        this.changed = changed;
        origins = new int[JsonWriter.size(changed)];
        taken = new boolean[old.size()];
        Arrays.fill(origins, NEW);
    }

    /** For each child of {@code changed}, the index of its old span, or {@link #NEW}. */
    static int[] origins(List<Span> old, Value changed) {
        Pairing pairing = new Pairing(old, changed);
        if (changed instanceof Obj object) {
            pairing.match(new HashMap<>(), span -> span.key(), object::key);
        } else {
            pairing.matchItems();
        }
        pairing.matchNeighbours();
        return pairing.origins;
    }

    private void matchItems() {
        List<Value> items = changed.items();
        match(new IdentityHashMap<>(), span -> span.value(), items::get);
        match(new HashMap<>(), span -> span.value(), items::get);
        match(
                new HashMap<>(),
                span -> span.value() == null ? null : label(span.value()),
                index -> label(items.get(index)));
    }

    private static @Nullable String label(Value item) {
        return item.get(item.asObj().has("id") ? "id" : "name").asText();
    }

    private void match(
            Map<Object, Deque<Integer>> free,
            Function<Span, @Nullable Object> oldTrait,
            IntFunction<@Nullable Object> newTrait) {
        for (int i = 0; i < old.size(); i++) {
            Object trait = taken[i] || old.get(i).value() == null ? null : oldTrait.apply(old.get(i));
            if (trait != null) {
                free.computeIfAbsent(trait, unused -> new ArrayDeque<>(1)).add(i);
            }
        }
        for (int i = 0; i < origins.length; i++) {
            Deque<Integer> alike = origins[i] == NEW ? free.get(newTrait.apply(i)) : null;
            if (alike != null && !alike.isEmpty()) {
                pair(i, alike.remove());
            }
        }
    }

    /** What is left was edited or renamed in place, if it follows what the old one followed. */
    private void matchNeighbours() {
        int next = 0;
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] == NEW
                    && next < old.size()
                    && !taken[next]
                    && old.get(next).value() != null) {
                pair(i, next);
            }
            next = origins[i] == NEW ? next : origins[i] + 1;
        }
    }

    private void pair(int index, int origin) {
        origins[index] = origin;
        taken[origin] = true;
    }
}
