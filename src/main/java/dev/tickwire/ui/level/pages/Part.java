package dev.tickwire.ui.level.pages;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value somewhere inside what a form edits, with the way to change it. JSON null stands for unset, both ways. */
record Part(Supplier<Value> read, Consumer<Value> write) {
    Value get() {
        return read.get();
    }

    void set(Value value) {
        write.accept(value);
    }

    Part member(String key) {
        return new Part(
                () -> get().get(key),
                value -> set(
                        value.isNull()
                                ? get().asObj().without(key)
                                : get().asObj().with(key, value)));
    }

    /** Unsetting an item takes it out of the list. One that is gone reads as unset, and cannot be written. */
    Part item(int index) {
        return new Part(() -> index < size() ? get().items().get(index) : Null.NULL, value -> {
            List<Value> items = new ArrayList<>(get().items());
            if (index < items.size()) {
                items.remove(index);
                items.addAll(index, value.isNull() ? List.of() : List.of(value));
                set(new Arr(items));
            }
        });
    }

    int size() {
        return get().items().size();
    }

    void append(Value item) {
        set(new Arr(get().items()).plus(item));
    }

    /** The value at a path inside {@code config}, of something that is read and written by paths. */
    static Part inConfig(List<String> path, Function<List<String>, Value> read, BiConsumer<List<String>, Value> write) {
        List<String> whole = Stream.concat(Stream.of("config"), path.stream()).toList();
        return new Part(() -> read.apply(whole), value -> write.accept(whole, value));
    }
}
