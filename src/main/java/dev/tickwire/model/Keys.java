package dev.tickwire.model;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ordered keys of an object. Objects that differ only in their values share one, and with it its index. */
final class Keys {

    private static final int LONGEST_SCAN = 8;

    final String[] names;
    private final @Nullable Map<String, Integer> index;

    Keys(String[] names) {
        this.names = names;
        this.index = names.length > LONGEST_SCAN ? indexOf(names) : null;
    }

    private static Map<String, Integer> indexOf(String[] names) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < names.length; i++) {
            index.put(names[i], i);
        }
        return index;
    }

    /** The position of {@code name}, or -1. */
    int find(String name) {
        if (index != null) {
            return index.getOrDefault(name, -1);
        }
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }
}
