package dev.tickwire.sim.timeline.replay;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A list that grows at its end, and gives immutable views of itself without copying. */
final class AppendOnlyList<T> {
    private Object[] items = new Object[16];
    private int size;

    void add(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    int size() {
        return size;
    }

    /** Keeps only {@code [from, to)}, in a new array, so that views stay as they were. */
    void keep(int from, int to) {
        size = to - from;
        items = Arrays.copyOf(Arrays.copyOfRange(items, from, to), size + 16);
    }

    @SuppressWarnings("unchecked") // Only Ts are added.
    T get(int index) {
        return (T) items[index];
    }

    @SuppressWarnings("unchecked") // Only Ts are added.
    List<T> view() {
        return Collections.unmodifiableList((List<T>) Arrays.asList(items).subList(0, size));
    }
}
