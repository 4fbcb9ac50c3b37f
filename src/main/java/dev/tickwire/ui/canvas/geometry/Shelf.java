package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Things of one kind, by key and by place. Changes are gathered, and reported as the areas that they touch. */
final class Shelf<K, T> {
    private final Map<K, T> byKey = new HashMap<>();
    private final SpatialIndex<T> byPlace;
    private final Function<T, Box> extent;
    private final Consumer<Box> changed;
    private final List<T> leaving = new ArrayList<>();

    Shelf(Function<T, Box> extent, Consumer<Box> changed) {
        this.extent = extent;
        this.changed = changed;
        byPlace = new SpatialIndex<>(extent);
    }

    @Nullable
    T get(K key) {
        return byKey.get(key);
    }

    Collection<T> all() {
        return Collections.unmodifiableCollection(byKey.values());
    }

    /** Adds or replaces a thing, or removes it for null. */
    void put(K key, @Nullable T thing) {
        T old = byKey.get(key);
        if (Objects.equals(old, thing)) {
            return;
        }
        if (old != null) {
            leaving.add(old);
            changed.accept(extent.apply(old));
        }
        if (thing == null) {
            byKey.remove(key);
        } else {
            byKey.put(key, thing);
            byPlace.add(thing);
            changed.accept(extent.apply(thing));
        }
    }

    List<T> meeting(Box area) {
        settle();
        return byPlace.meeting(area);
    }

    /** Takes what was replaced out of the index, all at once because that is linear however crowded a cell is. */
    void settle() {
        if (!leaving.isEmpty()) {
            byPlace.removeAll(leaving);
            leaving.clear();
        }
    }
}
