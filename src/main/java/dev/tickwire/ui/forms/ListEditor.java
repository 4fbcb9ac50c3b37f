package dev.tickwire.ui.forms;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits the items of a list, and their order. */
public final class ListEditor extends VBox {
    private final Editable list;

    /** @param entryFor makes the field of an item */
    private ListEditor(Editable list, String prompt, Function<String, Value> parse, Function<Editable, Node> entryFor) {
        super(4);
        this.list = list;
        getStyleClass().add("list-editor");
        TextEntry fresh = Fields.adder("New item of " + list.name(), Completer.NONE, prompt, text -> {
            Value item = parse.apply(text);
            list.updateItems(items -> items.add(item));
        });
        getChildren().addAll(Live.numbered(list::size, index -> row(index, entryFor)), fresh);
    }

    /** @param places whether the items are points or entities, so that a point is typed as its bare numbers */
    ListEditor(Editable list, boolean expressions, boolean places) {
        this(
                list,
                places ? "Type x, y or an entity to add it" : "Type an item to add it",
                text -> parse(text, expressions, places),
                item -> Live.by(
                        () -> axesOf(item.get()),
                        axes -> axes.isEmpty()
                                ? Fields.text(
                                                item.name(),
                                                () -> ValueText.format(item.get(), ValueType.ANY),
                                                text -> item.set(parse(text, expressions, places)))
                                        .prompt("null")
                                : Fields.axes(axes, axis -> coordinate(item, axis, expressions))));
    }

    private static Value parse(String text, boolean expressions, boolean places) {
        Value point = places ? ValueText.point(text) : null;
        return point != null ? point : ValueText.parse(text, ValueType.ANY, expressions);
    }

    /** None unless it is a point and nothing more. */
    private static List<String> axesOf(Value item) {
        List<String> axes = Vec.ZERO.toJson(item.asObj().has("z")).keys();
        return item.asObj().toMap().keySet().equals(Set.copyOf(axes)) ? axes : List.of();
    }

    private static TextEntry coordinate(Editable point, String axis, boolean expressions) {
        Editable part = point.view(
                point.name() + " " + axis,
                whole -> whole.get(axis),
                (whole, typed) -> whole.asObj().with(axis, typed.isNull() ? Value.of(0) : typed));
        return Fields.line(part, ValueType.NUMBER, expressions, Completer.NONE, "0");
    }

    /**
     * A list of different names.
     *
     * @param rename gets the old and the new name when one is typed over
     */
    public static ListEditor ofNames(Editable list, String noun, BiConsumer<String, String> rename) {
        Function<String, Value> unused = typed -> {
            Value name = Value.of(typed.strip());
            BadEntry.throwIf(typed.isBlank() ? "A name cannot be empty." : null);
            BadEntry.throwIf(
                    list.get().items().contains(name)
                            ? "There is already a " + noun + " called " + typed.strip() + "."
                            : null);
            return name;
        };
        return new ListEditor(
                list,
                "Type a name to add a " + noun,
                unused,
                item -> Fields.text(item.name(), () -> Values.display(item.get()), typed -> {
                    if (!typed.strip().equals(item.get().asText())) {
                        item.renamedBy(rename).set(unused.apply(typed));
                    }
                }));
    }

    private Node row(int index, Function<Editable, Node> entryFor) {
        String name = list.name() + " " + (index + 1);
        Node entry = entryFor.apply(list.item(name, index));
        Button up = Views.iconButton(
                Feather.CHEVRON_UP,
                "Move " + name + " up",
                () -> list.updateItems(items -> Collections.swap(items, index, index - 1)));
        up.setDisable(index == 0);
        Button remove =
                Views.iconButton(Feather.X, "Remove " + name, () -> list.updateItems(items -> items.remove(index)));
        HBox row = new HBox(2, entry, up, remove);
        HBox.setHgrow(entry, Priority.ALWAYS);
        SideButtons.install(row, up, remove);
        return row;
    }
}
