package dev.tickwire.ui.forms;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Edits an object as rows of name and value, such as variables with their defaults. */
public final class MembersEditor extends VBox {
    /** What shows a member's value: in the line of its name, and under that. */
    public record Controls(Region beside, Node below) {}

    /** Chooses a member's controls. The key changes when the member is renamed, or one before it removed. */
    public interface Presentation {
        /** @param line the value as a line of text, for where nothing suits better */
        Controls of(Supplier<String> key, Editable member, TextEntry line);
    }

    private final Editable object;
    private final String noun;
    private final boolean expressions;
    private final @Nullable Presentation presentation;
    private final Form rows;
    private BiConsumer<String, String> onRename;

    /** For a variable's name, how its choices are renamed; null where members have no choices. */
    private @Nullable Function<String, BiConsumer<String, String>> onRenameChoice;

    /**
     * @param noun what a member is called, such as "variable"
     * @param names completes the name of a new member
     */
    public MembersEditor(Editable object, String noun, boolean expressions, Completer names) {
        this(object, noun, expressions, names, false, null);
    }

    public MembersEditor(Editable object, String noun, Presentation presentation) {
        this(object, noun, false, Completer.NONE, false, presentation);
    }

    private MembersEditor(
            Editable object,
            String noun,
            boolean expressions,
            Completer names,
            boolean withChoices,
            @Nullable Presentation presentation) {
        super(4);
        this.presentation = presentation;
        onRenameChoice = withChoices ? variable -> VariableFields.renamingWithin(object.at(variable)) : null;
        this.object = object;
        this.noun = noun;
        this.expressions = expressions;
        onRename = (from, to) -> object.update(old -> old.asObj().renamed(from, to));
        rows = Live.numbered(() -> members().size(), this::row);
        getChildren().addAll(rows, Fields.adder("New " + noun, names, "Type a name to add a " + noun, this::add));
    }

    public static MembersEditor ofVariables(Editing editing, Editable variables, boolean expressions) {
        return new MembersEditor(
                variables, "variable", expressions, Names.completer(editing, Subject.VARIABLE), true, null);
    }

    /** Renames members in another way than by changing the key alone. */
    public MembersEditor renamingBy(BiConsumer<String, String> rename) {
        onRename = rename;
        return this;
    }

    /** The same for the choices of the variable of each name. */
    public MembersEditor renamingChoicesBy(Function<String, BiConsumer<String, String>> rename) {
        onRenameChoice = rename;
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
        if (presentation != null) {
            Controls controls = presentation.of(key, member, value);
            return new VBox(4, line(name, controls.beside(), remove), controls.below());
        }
        if (onRenameChoice == null) {
            return new VBox(line(name, value, remove));
        }
        VariableFields variable = new VariableFields(
                key,
                member,
                (from, to) ->
                        Objects.requireNonNull(onRenameChoice).apply(key.get()).accept(from, to));
        Node choices = variable.choices();
        return new VBox(4, line(name, variable.initial(value), variable.toggle(choices), remove), choices);
    }

    /** Two fields of equal width, and their buttons. */
    public static Node line(Region name, Region value, Button... buttons) {
        HBox line = new HBox(4, name, value);
        line.getChildren().addAll(buttons);
        for (Region field : List.of(name, value)) {
            field.setPrefWidth(0);
            HBox.setHgrow(field, Priority.ALWAYS);
        }
        SideButtons.install(line, buttons);
        return line;
    }

    /** Adds a member, and leads on to its value. */
    private void add(String typed) {
        String name = unused(typed.strip());
        object.update(whole -> whole.asObj().with(name, 0));
        Live.refresh(this);
        if (members().has(name) && Views.hasFocusIn(this) && !Views.hasFocusIn(rows)) {
            Live.partsOf(rows.getChildren().get(members().keys().indexOf(name)))
                    .filter(TextField.class::isInstance)
                    .map(TextField.class::cast)
                    .skip(1)
                    .findFirst()
                    .ifPresent(value -> {
                        value.requestFocus();
                        value.selectAll();
                    });
        }
    }

    private String unused(String name) {
        BadEntry.throwIf(name.isEmpty() ? "A " + noun + " needs a name." : null);
        BadEntry.throwIf(members().has(name) ? "There is already a " + noun + " called " + name + "." : null);
        return name;
    }
}
