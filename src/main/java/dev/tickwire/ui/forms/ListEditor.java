package dev.tickwire.ui.forms;

import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import java.util.Collections;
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
    private ListEditor(
            Editable list, String prompt, Function<String, Value> parse, Function<Editable, TextEntry> entryFor) {
        super(4);
        this.list = list;
        TextEntry fresh = Fields.adder("New item of " + list.name(), Completer.NONE, prompt, text -> {
            Value item = parse.apply(text);
            list.updateItems(items -> items.add(item));
        });
        getChildren().addAll(Live.numbered(list::size, index -> row(index, entryFor)), fresh);
    }

    ListEditor(Editable list, boolean expressions) {
        this(
                list,
                "Type an item to add it",
                text -> ValueText.parse(text, ValueType.ANY, expressions),
                item -> Fields.line(item, ValueType.ANY, expressions, Completer.NONE, "null"));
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

    private Node row(int index, Function<Editable, TextEntry> entryFor) {
        String name = list.name() + " " + (index + 1);
        TextEntry entry = entryFor.apply(list.item(name, index));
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
