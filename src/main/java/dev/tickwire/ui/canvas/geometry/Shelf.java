package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Things of one kind, by key and by place. Changes are gathered, and reported as the patches that they touch. */
final class Shelf<K, T> {
    /** Linked, as a walk in the order of making finds the things near each other in memory. */
    private final Map<K, T> byKey;

    private final Index<T> byPlace;
    private final Consumer<Patch> changed;
    private final List<T> leaving = new ArrayList<>();

    Shelf(int expected, Index<T> byPlace, Consumer<Patch> changed) {
        byKey = new LinkedHashMap<>(2 * expected);
        this.byPlace = byPlace;
        this.changed = changed;
    }

    @Nullable
    T get(K key) {
        return byKey.get(key);
    }

    Collection<T> all() {
        return Collections.unmodifiableCollection(byKey.values());
    }

    /** Adds or replaces a thing, or removes it for null, and tells whether that changed anything. */
    boolean put(K key, @Nullable T thing) {
        T old = thing == null ? byKey.remove(key) : byKey.putIfAbsent(key, thing);
        if (Objects.equals(old, thing)) {
            return false;
        }
        if (old != null) {
            byKey.replace(key, thing);
            leaving.add(old);
            changed.accept(byPlace.patchOf(old));
        }
        if (thing != null) {
            byPlace.add(thing);
            changed.accept(byPlace.patchOf(thing));
        }
        return true;
    }

    List<T> meeting(Box area) {
        settle();
        return byPlace.meeting(area);
    }

    /** Takes what was replaced out of the index. */
    void settle() {
        if (!leaving.isEmpty()) {
            byPlace.removeAll(leaving);
            leaving.clear();
        }
    }
}
