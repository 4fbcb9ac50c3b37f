package dev.tickwire.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON array. */
public record Arr(@Override List<Value> items) implements Value {

    public static final Arr EMPTY = new Arr(List.of());

    public Arr {
        items = items instanceof GrownList ? items : List.copyOf(items);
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

    /** Versions of a long list share most items, and often differ in length; both are told at once. */
    @Override
    @SuppressWarnings("ReferenceEquality") // Only as a short cut.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Arr that) || that.items.size() != items.size()) {
            return false;
        }
        for (int i = 0; that != this && i < items.size(); i++) {
            if (items.get(i) != that.items.get(i) && !items.get(i).equals(that.items.get(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    public Arr plus(Value item) {
        return new Arr(GrownList.of(this, item));
    }
}
