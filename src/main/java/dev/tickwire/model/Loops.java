package dev.tickwire.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a stream would do, for code that the game runs: streams add kilobytes to {@code tickwire.js}. */
public final class Loops {

    private Loops() {}

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> change) {
        List<R> changed = new ArrayList<>(items.size());
        for (T item : items) {
            changed.add(change.apply(item));
        }
        return changed;
    }

    public static <T> boolean any(Collection<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return true;
            }
        }
        return false;
    }
}
