package dev.tickwire.check;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Gives things the numbers 0, 1, 2 and so on, in the order in which it first sees them. */
final class Numbering<T> implements ToIntFunction<T> {
    private final Map<T, Integer> numbers = new HashMap<>();

    @Override
    public int applyAsInt(T thing) {
        return numbers.computeIfAbsent(thing, unused -> numbers.size());
    }
}
