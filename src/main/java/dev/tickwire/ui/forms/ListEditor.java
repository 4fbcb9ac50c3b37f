package dev.tickwire.ui.forms;

import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import java.util.Collections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits the items of a list, and their order. */
final class ListEditor extends VBox {
    private final Editable list;
    private final boolean expressions;

    ListEditor(Editable list, boolean expressions) {
        super(4);
        this.list = list;
        this.expressions = expressions;
        TextEntry fresh = Fields.adder(
                "New item of " + list.name(),
                Completer.NONE,
                "Type an item to add it",
                text -> list.updateItems(items -> items.add(ValueText.parse(text, ValueType.ANY, expressions))));
        getChildren().addAll(Live.numbered(list::size, this::row), fresh);
    }

    private Node row(int index) {
        String name = list.name() + " " + (index + 1);
        TextEntry entry = Fields.line(list.item(name, index), ValueType.ANY, expressions, Completer.NONE, "null");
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
