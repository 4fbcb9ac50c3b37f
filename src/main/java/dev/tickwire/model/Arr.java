package dev.tickwire.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** A JSON array. */
public record Arr(@Override List<Value> items) implements Value {

    public static final Arr EMPTY = new Arr(List.of());

    public Arr {
        items = List.copyOf(items);
    }

    public static Arr of(Value... items) {
        return new Arr(Arrays.asList(items));
    }

    /** The array of what {@code toValue} makes of each element. */
    public static <T> Arr of(Collection<T> elements, Function<? super T, ? extends Value> toValue) {
        List<Value> items = new ArrayList<>(elements.size());
        for (T element : elements) {
            items.add(toValue.apply(element));
        }
        return new Arr(items);
    }

    public Arr with(int index, Value item) {
        List<Value> changed = new ArrayList<>(items);
        changed.set(index, item);
        return new Arr(changed);
    }

    public Arr plus(Value item) {
        List<Value> longer = new ArrayList<>(items);
        longer.add(item);
        return new Arr(longer);
    }
}
