package dev.tickwire.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** State as it was at one moment, which can be put back into the objects that it came from any number of times. */
@FunctionalInterface
public interface Saved {

    void restore();

    static Saved all(List<Saved> parts) {
        return () -> parts.forEach(Saved::restore);
    }

    static <T> Saved of(Collection<T> collection) {
        List<T> copy = new ArrayList<>(collection);
        return () -> {
            collection.clear();
            collection.addAll(copy);
        };
    }

    static <K, V> Saved of(Map<K, V> map) {
        List<K> keys = new ArrayList<>(map.keySet());
        List<V> values = new ArrayList<>(map.values());
        return () -> {
            map.clear();
            for (int i = 0; i < keys.size(); i++) {
                map.put(keys.get(i), values.get(i));
            }
        };
    }
}
