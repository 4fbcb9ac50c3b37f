package dev.tickwire.ui.forms;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a field edits: a value of each selected thing, with the way to change them all in one step. JSON null stands for
 * unset, both ways.
 *
 * @param name names the field for a screen reader, and the undo step
 * @param values are read only until two differ, and may leave out repeats
 */
public record Editable(String name, Supplier<Stream<Value>> values, Writer writer) {
    /** Changes the value of each thing, as one step with that label. */
    public interface Writer {
        void apply(String label, UnaryOperator<Value> change);
    }

    /** The value of just one thing. */
    public static Editable of(String name, Supplier<Value> read, Consumer<Value> write) {
        return new Editable(
                name, () -> Stream.of(read.get()), (label, change) -> write.accept(change.apply(read.get())));
    }

    /** The value that all have; unset if they differ. */
    public Value get() {
        List<Value> found = twoThatDiffer();
        return found.size() == 1 ? found.get(0) : Null.NULL;
    }

    public boolean isMixed() {
        return twoThatDiffer().size() > 1;
    }

    /** Whether any of the things has a value. */
    public boolean isSet() {
        return !values.get().allMatch(Value::isNull);
    }

    public void set(Value value) {
        writer.apply((value.isNull() ? "Reset " : "Set ") + name, old -> value);
    }

    public void update(UnaryOperator<Value> change) {
        writer.apply("Edit " + name, change);
    }

    public Editable named(String other) {
        return new Editable(other, values, writer);
    }

    /**
     * A part of the value, or the value in another form.
     *
     * @param write gives the whole, from the old whole and the new part
     */
    public Editable view(String partName, UnaryOperator<Value> read, BinaryOperator<Value> write) {
        return new Editable(
                partName,
                () -> values.get().map(read).distinct(),
                (label, change) -> writer.apply(label, whole -> write.apply(whole, change.apply(read.apply(whole)))));
    }

    /** The member that these keys lead to. Unsetting it removes the objects on the way that this leaves empty. */
    public Editable at(String... keys) {
        List<String> path = List.of(keys);
        return view(
                keys[keys.length - 1],
                whole -> PropertyEdits.get(whole, path),
                (whole, part) -> PropertyEdits.put(whole.asObj(), path, part.isNull() ? null : part));
    }

    /** An item of a list. One that is gone reads as unset, and cannot be written. */
    public Editable item(String itemName, int index) {
        return view(
                itemName,
                list -> index < list.items().size() ? list.items().get(index) : Null.NULL,
                (list, item) -> index < list.items().size() ? new Arr(list.items()).with(index, item) : list);
    }

    /** The same for a name: changing one text to another is left to {@code rename}, which gets both. */
    public Editable renamedBy(BiConsumer<String, String> rename) {
        return new Editable(name, values, (label, change) -> {
            String from = get().asText("");
            String to = change.apply(get()).asText("").strip();
            if (from.isEmpty() || to.isEmpty()) {
                writer.apply(label, change);
            } else if (!from.equals(to)) {
                rename.accept(from, to);
            }
        });
    }

    /** The same, reading as {@code fallback} while it is unset. */
    public Editable orElse(Value fallback) {
        return view(name, value -> value.isNull() ? fallback : value, (old, value) -> value);
    }

    /** How many items the list has. */
    public int size() {
        return get().items().size();
    }

    public void updateItems(Consumer<List<Value>> change) {
        update(list -> {
            List<Value> items = new ArrayList<>(list.items());
            change.accept(items);
            return new Arr(items);
        });
    }

    private List<Value> twoThatDiffer() {
        return values.get().distinct().limit(2).toList();
    }
}
