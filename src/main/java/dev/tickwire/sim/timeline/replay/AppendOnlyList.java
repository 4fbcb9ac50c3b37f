package dev.tickwire.sim.timeline.replay;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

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

    List<T> view() {
        return new View<>(items, size);
    }

    /** The window compares views in every frame, which must not take longer as a run grows. */
    private static final class View<T> extends AbstractList<T> implements RandomAccess {
        private final Object[] items;
        private final int size;

        View(Object[] items, int size) {
            this.items = items;
            this.size = size;
        }

        @Override
        @SuppressWarnings("unchecked") // Only Ts are added.
        public T get(int index) {
            return (T) items[Objects.checkIndex(index, size)];
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return (other instanceof View<?> view && view.items == items) ? view.size == size : super.equals(other);
        }

        @Override
        public int hashCode() {
            return super.hashCode();
        }
    }
}
