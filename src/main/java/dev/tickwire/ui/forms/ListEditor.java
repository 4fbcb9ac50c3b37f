package dev.tickwire.ui.forms;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits the items of a list, and their order. */
final class ListEditor extends VBox {
    private final Setting setting;
    private final Consumer<Arr> onCommit;
    private final VBox rows = new VBox(4);
    private final List<TextEntry> entries = new ArrayList<>();
    private final TextEntry fresh;
    private List<Value> items = List.of();

    ListEditor(Setting setting, Consumer<Arr> onCommit) {
        super(4);

        this.setting = setting;
        this.onCommit = onCommit;
        fresh = new TextEntry("New item of " + setting.name(), "", Completer.NONE, this::append);
        fresh.field().setPromptText("Type an item to add it");
        getChildren().addAll(rows, fresh);
    }

    void show(List<Value> shown) {
        items = shown;
        while (entries.size() < items.size()) {
            addRow(entries.size());
        }
        entries.subList(items.size(), entries.size()).clear();
        rows.getChildren().remove(items.size(), rows.getChildren().size());
        for (int i = 0; i < items.size(); i++) {
            entries.get(i).show(ValueText.format(items.get(i), ValueType.ANY));
        }
    }

    private void addRow(int index) {
        String name = setting.name() + " " + (index + 1);
        TextEntry entry = new TextEntry(name, "", Completer.NONE, text -> change(list -> list.set(index, parse(text))));
        entry.field().setPromptText("null");
        Button up = Views.iconButton(
                Feather.CHEVRON_UP,
                "Move " + name + " up",
                () -> change(list -> Collections.swap(list, index, index - 1)));
        up.setDisable(index == 0);
        HBox.setHgrow(entry, Priority.ALWAYS);
        entries.add(entry);
        Button remove = Views.iconButton(Feather.X, "Remove " + name, () -> change(list -> list.remove(index)));
        HBox row = new HBox(2, entry, up, remove);
        SideButtons.install(row, up, remove);
        rows.getChildren().add(row);
    }

    private void append(String text) {
        change(list -> list.add(parse(text)));
        fresh.show("");
    }

    private Value parse(String text) {
        return ValueText.parse(text, ValueType.ANY, !setting.fixed());
    }

    private void change(Consumer<List<Value>> change) {
        List<Value> changed = new ArrayList<>(items);
        change.accept(changed);
        onCommit.accept(new Arr(changed));
    }
}
