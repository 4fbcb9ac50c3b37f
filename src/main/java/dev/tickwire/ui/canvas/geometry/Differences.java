package dev.tickwire.ui.canvas.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two versions of a collection that share whatever was left alone. */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
public final class Differences {
    private Differences() {}

    /**
     * The keys that are in only one of two maps, or have different values in them, in a fresh set. Versions of a map
     * list their entries
     * in much the same order, so they are walked side by side and a key is looked up only where they fall out of step.
     */
    public static <K, V> Set<K> keys(Map<K, V> before, Map<K, V> after) {
        Set<K> different = new HashSet<>();
        if (before == after) {
            return different;
        }
        Iterator<Map.Entry<K, V>> olds = before.entrySet().iterator();
        Iterator<Map.Entry<K, V>> news = after.entrySet().iterator();
        Map.Entry<K, V> old = next(olds);
        Map.Entry<K, V> now = next(news);
        while (old != null || now != null) {
            if (old != null && now != null && old.getKey() == now.getKey() && old.getValue() == now.getValue()) {
                old = next(olds);
                now = next(news);
            } else if (old != null && differsIn(after, old)) {
                different.add(old.getKey());
                old = next(olds);
            } else if (now != null && differsIn(before, now)) {
                different.add(now.getKey());
                now = next(news);
            } else {
                old = next(olds);
                now = next(news);
            }
        }
        return different;
    }

    private static <T> @Nullable T next(Iterator<T> entries) {
        return entries.hasNext() ? entries.next() : null;
    }

    private static <K, V> boolean differsIn(Map<K, V> map, Map.Entry<K, V> entry) {
        return !entry.getValue().equals(map.get(entry.getKey()));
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
