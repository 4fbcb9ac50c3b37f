package dev.tickwire.ui.forms;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits an object as rows of name and value, such as variables with their defaults. */
public final class MembersEditor extends VBox {
    private record Row(TextEntry name, TextEntry value) {}

    private final String noun;
    private final boolean expressions;
    private final Consumer<Obj> onCommit;
    private final VBox lines = new VBox(4);
    private final List<Row> rows = new ArrayList<>();
    private final TextEntry fresh;
    private BiConsumer<String, String> onRename;
    private Obj members = Obj.EMPTY;

    /**
     * @param noun what a member is called, such as "variable"
     * @param onCommit gets the changed object, and is to {@link #show} it
     */
    public MembersEditor(Editing editing, String noun, boolean expressions, Consumer<Obj> onCommit) {
        super(4);
        this.noun = noun;
        this.expressions = expressions;
        this.onCommit = onCommit;
        onRename = (from, to) -> onCommit.accept(members.renamed(from, to));
        fresh = new TextEntry(
                "New " + noun,
                "",
                noun.equals("variable") ? Names.completer(editing, Naming.Subject.VARIABLE) : Completer.NONE,
                this::append);
        fresh.field().setPromptText("Type a name to add a " + noun);
        getChildren().addAll(lines, fresh);
    }

    /** Renames members in another way than by changing the key alone. */
    public void setOnRename(BiConsumer<String, String> rename) {
        onRename = rename;
    }

    public void show(Obj shown) {
        members = shown;
        while (rows.size() < members.size()) {
            addRow(rows.size());
        }
        rows.subList(members.size(), rows.size()).clear();
        lines.getChildren().remove(members.size(), lines.getChildren().size());
        for (int i = 0; i < members.size(); i++) {
            Row row = rows.get(i);
            row.name().show(members.key(i));
            row.value().show(ValueText.format(members.value(i), ValueType.ANY));
            row.value().field().setAccessibleText("Value of " + members.key(i));
        }
    }

    private void addRow(int index) {
        TextEntry name = new TextEntry(
                "Name of " + noun + " " + (index + 1),
                "",
                Completer.NONE,
                text -> rename(members.key(index), text.strip()));
        TextEntry value = new TextEntry(
                "",
                "",
                Completer.NONE,
                text -> onCommit.accept(
                        members.with(members.key(index), ValueText.parse(text, ValueType.ANY, expressions))));
        value.field().setPromptText("null");
        Stream.of(name, value).forEach(entry -> HBox.setHgrow(entry, Priority.ALWAYS));
        rows.add(new Row(name, value));
        Button remove = Views.iconButton(
                Feather.X, "Remove this " + noun, () -> onCommit.accept(members.without(members.key(index))));
        HBox line = new HBox(4, name, value, remove);
        SideButtons.install(line, remove);
        lines.getChildren().add(line);
    }

    private void rename(String from, String to) {
        if (!to.equals(from)) {
            onRename.accept(from, unused(to));
        }
    }

    private void append(String text) {
        String name = unused(text.strip());
        onCommit.accept(members.with(name, 0));
        fresh.show("");
        if (members.has(name) && Views.hasFocusIn(fresh)) {
            TextField value = rows.get(members.keys().indexOf(name)).value().field();
            value.requestFocus();
            value.selectAll();
        }
    }

    private String unused(String name) {
        if (name.isEmpty() || members.has(name)) {
            throw new BadEntry(
                    name.isEmpty()
                            ? "A " + noun + " needs a name."
                            : "There is already a " + noun + " called " + name + ".");
        }
        return name;
    }
}
