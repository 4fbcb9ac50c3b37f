package dev.tickwire.ui.canvas.geometry;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What differs between two versions of a collection. */
public final class Differences {
    private Differences() {}

    /** The keys that are in only one of two maps, or have different values in them, in a fresh set. */
    public static <K, V> Set<K> keys(Map<K, V> before, Map<K, V> after) {
        Set<K> different = new HashSet<>();
        before.forEach((key, value) -> {
            if (!value.equals(after.get(key))) {
                different.add(key);
            }
        });
        after.keySet().stream().filter(key -> !before.containsKey(key)).forEach(different::add);
        return different;
    }

    /** What is in only one of two sets. */
    public static <T> List<T> members(Set<T> before, Set<T> after) {
        return Stream.concat(
                        before.stream().filter(each -> !after.contains(each)),
                        after.stream().filter(each -> !before.contains(each)))
                .toList();
    }
}
