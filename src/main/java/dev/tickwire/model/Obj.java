package dev.tickwire.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A JSON object that keeps the order of its keys. */
public final class Obj implements Value {

    public static final Obj EMPTY = new Obj(new Keys(new String[0]), new Value[0]);

    private final Keys keys;
    private final Value[] values;

    private Obj(Keys keys, Value[] values) {
        this.keys = keys;
        this.values = values;
    }

    public static Obj of(String key, Value value) {
        return EMPTY.with(key, value);
    }

    /** An object with the map's members, in the map's order. */
    public static Obj of(Map<String, ? extends Value> members) {
        return new Obj(
                new Keys(members.keySet().toArray(new String[0])),
                members.values().toArray(new Value[0]));
    }

    public int size() {
        return values.length;
    }

    public boolean isEmpty() {
        return values.length == 0;
    }

    public String key(int index) {
        return keys.names[index];
    }

    public Value value(int index) {
        return values[index];
    }

    public List<String> keys() {
        return Collections.unmodifiableList(Arrays.asList(keys.names));
    }

    public List<Value> values() {
        return Collections.unmodifiableList(Arrays.asList(values));
    }

    public boolean has(String key) {
        return keys.find(key) >= 0;
    }

    @Override
    public Value get(String key) {
        int at = keys.find(key);
        return at < 0 ? Null.NULL : values[at];
    }

    @Override
    public Obj asObj() {
        return this;
    }

    public void forEach(BiConsumer<String, Value> action) {
        for (int i = 0; i < values.length; i++) {
            action.accept(keys.names[i], values[i]);
        }
    }

    /** A fresh, ordered, mutable copy of the members, for making many changes at once. */
    public Map<String, Value> toMap() {
        Map<String, Value> members = new LinkedHashMap<>();
        forEach(members::put);
        return members;
    }

    /** Replaces a member where it stands, or adds it last. Gives this very object if that changes nothing. */
    public Obj with(String key, Value value) {
        int at = keys.find(key);
        if (at >= 0) {
            if (values[at].equals(value)) {
                return this;
            }
            Value[] changed = values.clone();
            changed[at] = value;
            return new Obj(keys, changed);
        }
        String[] names = Arrays.copyOf(keys.names, values.length + 1);
        Value[] longer = Arrays.copyOf(values, values.length + 1);
        names[values.length] = key;
        longer[values.length] = value;
        return new Obj(new Keys(names), longer);
    }

    public Obj with(String key, String text) {
        return with(key, new Str(text));
    }

    public Obj with(String key, double number) {
        return with(key, new Num(number));
    }

    /** Like {@link #with}, but leaves an optional list or object out where it is empty and was not there. */
    public Obj withOptional(String key, Value value) {
        boolean empty = value.equals(EMPTY) || value.equals(Arr.EMPTY);
        return empty && !has(key) ? this : with(key, value);
    }

    public Obj without(String key) {
        return has(key) ? without(List.of(key)) : this;
    }

    public Obj without(Collection<String> unwanted) {
        Map<String, Value> members = toMap();
        unwanted.forEach(members::remove);
        return of(members);
    }

    /** Like {@link #with}, for each member of another object. */
    public Obj withAll(Obj others) {
        Map<String, Value> members = toMap();
        others.forEach(members::put);
        return of(members);
    }

    /** This, followed by the members of another object that it lacks. */
    public Obj withDefaults(Obj defaults) {
        return withAll(defaults.without(keys()));
    }

    /** Gives a member another key, in the same place. The new key must be free. */
    public Obj renamed(String from, String to) {
        int at = keys.find(from);
        if (at < 0 || from.equals(to)) {
            return this;
        }
        if (has(to)) {
            throw new IllegalArgumentException("the key \"" + to + "\" is taken");
        }
        String[] names = keys.names.clone();
        names[at] = to;
        return new Obj(new Keys(names), values);
    }

    /** The same keys, with one of these values each. */
    Obj withValues(Value... others) {
        return new Obj(keys, others);
    }

    /** The same keys, each with what {@code change} makes of its value. */
    public Obj map(UnaryOperator<Value> change) {
        Value[] changed = new Value[values.length];
        for (int i = 0; i < changed.length; i++) {
            changed[i] = change.apply(values[i]);
        }
        return new Obj(keys, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Obj that
                        && Arrays.equals(keys.names, that.keys.names)
                        && Arrays.equals(values, that.values));
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(keys.names) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
