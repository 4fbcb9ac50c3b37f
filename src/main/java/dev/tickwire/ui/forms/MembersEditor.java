package dev.tickwire.ui.forms;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits an object as rows of name and value, such as variables with their defaults. */
public final class MembersEditor extends VBox {
    private final Editable object;
    private final String noun;
    private final boolean expressions;
    private final Form rows;
    private BiConsumer<String, String> onRename;

    /**
     * @param noun what a member is called, such as "variable"
     * @param names completes the name of a new member
     */
    public MembersEditor(Editable object, String noun, boolean expressions, Completer names) {
        super(4);
        this.object = object;
        this.noun = noun;
        this.expressions = expressions;
        onRename = (from, to) -> object.update(old -> old.asObj().renamed(from, to));
        rows = Live.numbered(() -> members().size(), this::row);
        getChildren().addAll(rows, Fields.adder("New " + noun, names, "Type a name to add a " + noun, this::add));
    }

    public static MembersEditor ofVariables(Editing editing, Editable variables, boolean expressions) {
        return new MembersEditor(variables, "variable", expressions, Names.completer(editing, Subject.VARIABLE));
    }

    /** Renames members in another way than by changing the key alone. */
    public MembersEditor renamingBy(BiConsumer<String, String> rename) {
        onRename = rename;
        return this;
    }

    private Obj members() {
        return object.get().asObj();
    }

    private Node row(int index) {
        Supplier<String> key = () -> index < members().size() ? members().key(index) : "";
        TextEntry name = Fields.text("Name of " + noun + " " + (index + 1), key, typed -> {
            if (!typed.strip().equals(key.get())) {
                onRename.accept(key.get(), unused(typed.strip()));
            }
        });
        Editable member = object.view(
                noun,
                whole -> whole.get(key.get()),
                (whole, value) -> whole.asObj().has(key.get()) ? whole.asObj().with(key.get(), value) : whole);
        TextEntry value = Fields.line(member, ValueType.ANY, expressions, Completer.NONE, "null");
        Live.follow(value.field(), field -> field.setAccessibleText("Value of " + key.get()));
        Button remove = Views.iconButton(
                Feather.X,
                "Remove this " + noun,
                () -> object.update(whole -> whole.asObj().without(key.get())));
        HBox row = new HBox(4, name, value, remove);
        Stream.of(name, value).forEach(entry -> HBox.setHgrow(entry, Priority.ALWAYS));
        SideButtons.install(row, remove);
        return row;
    }

    /** Adds a member, and leads on to its value. */
    private void add(String typed) {
        String name = unused(typed.strip());
        object.update(whole -> whole.asObj().with(name, 0));
        Live.refresh(this);
        if (members().has(name) && Views.hasFocusIn(this) && !Views.hasFocusIn(rows)) {
            Pane row = (Pane) rows.getChildren().get(members().keys().indexOf(name));
            TextInputControl value = ((TextEntry) row.getChildren().get(1)).field();
            value.requestFocus();
            value.selectAll();
        }
    }

    private String unused(String name) {
        BadEntry.throwIf(name.isEmpty() ? "A " + noun + " needs a name." : null);
        BadEntry.throwIf(members().has(name) ? "There is already a " + noun + " called " + name + "." : null);
        return name;
    }
}
