package dev.tickwire.ui.canvas.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What differs between two versions of a collection that share whatever was left alone. */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
public final class Differences {
    private Differences() {}

    /** The keys that are in only one of two maps, or have different values in them. */
    public static <K, V> List<K> keys(Map<K, V> before, Map<K, V> after) {
        List<K> different = new ArrayList<>();
        if (before == after) {
            return different;
        }
        int kept = 0;
        for (Map.Entry<K, V> entry : after.entrySet()) {
            V old = before.get(entry.getKey());
            kept += old == null ? 0 : 1;
            if (!entry.getValue().equals(old)) {
                different.add(entry.getKey());
            }
        }
        if (kept < before.size()) {
            before.keySet().stream().filter(key -> !after.containsKey(key)).forEach(different::add);
        }
        return different;
    }

    /** What is in only one of two sets. */
    public static <T> List<T> members(Set<T> before, Set<T> after) {
        return Stream.concat(
                        before.stream().filter(each -> !after.contains(each)),
                        after.stream().filter(each -> !before.contains(each)))
                .toList();
    }

    /** The entries of either list that the other does not hold as the same object, or holds in another order. */
    static <T> List<T> entries(List<T> before, List<T> after) {
        int start = 0;
        int oldEnd = before.size();
        int newEnd = after.size();
        while (start < oldEnd && start < newEnd && before.get(start) == after.get(start)) {
            start++;
        }
        while (start < oldEnd && start < newEnd && before.get(oldEnd - 1) == after.get(newEnd - 1)) {
            oldEnd--;
            newEnd--;
        }
        List<T> different = new ArrayList<>();
        List<T> oldKept = kept(before.subList(start, oldEnd), after.subList(start, newEnd), different);
        List<T> newKept = kept(after.subList(start, newEnd), before.subList(start, oldEnd), different);
        addOutOfStep(oldKept, newKept, different);
        addOutOfStep(newKept, oldKept, different);
        return different;
    }

    /** The entries that are also among {@code others}; the rest are added to {@code lost}. */
    private static <T> List<T> kept(List<T> entries, List<T> others, List<T> lost) {
        List<T> kept = new ArrayList<>();
        if (!entries.isEmpty()) {
            Set<T> present = Collections.newSetFromMap(new IdentityHashMap<>(others.size()));
            present.addAll(others);
            entries.forEach(entry -> (present.contains(entry) ? kept : lost).add(entry));
        }
        return kept;
    }

    private static <T> void addOutOfStep(List<T> entries, List<T> others, List<T> different) {
        for (int i = 0; i < entries.size(); i++) {
            if (i >= others.size() || entries.get(i) != others.get(i)) {
                different.add(entries.get(i));
            }
        }
    }
}
