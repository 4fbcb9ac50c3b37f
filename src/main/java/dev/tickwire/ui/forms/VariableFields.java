package dev.tickwire.ui.forms;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/**
 * The fields for one variable's declaration: its default, and its choices if it has any.
 *
 * @param renameChoice gets the old and the new name when a choice is typed over
 */
record VariableFields(Supplier<String> name, Editable declaration, BiConsumer<String, String> renameChoice) {
    /** Changes a choice in the declaration alone. */
    static BiConsumer<String, String> renamingWithin(Editable declaration) {
        return (from, to) -> declaration.update(
                old -> Values.rewrite(old, part -> from.equals(part.asText()) ? Value.of(to) : part));
    }

    private boolean hasChoices() {
        return Choices.areDeclaredBy(declaration.get());
    }

    /** A drop-down where there are choices, and else the line that is given. */
    Form initial(Node line) {
        Editable initial = declaration.view("Value", Choices::initial, Choices::withInitial);
        return Live.by(
                () -> List.of(hasChoices(), Choices.of(declaration.get())),
                unused -> hasChoices()
                        ? named(
                                DropDowns.choice(initial, DropDowns.optionsOf(Choices.of(declaration.get()))),
                                "Value of ")
                        : line);
    }

    Node choices() {
        Editable list = declaration.view("choices", whole -> whole.get(Choices.KEY), VariableFields::withChoices);
        Node part = Live.when(this::hasChoices, () -> ListEditor.ofNames(list, "choice", renameChoice));
        part.getStyleClass().add("choice-list");
        return part;
    }

    /** A default that is no longer a choice gives way to the first. */
    private static Value withChoices(Value declaration, Value list) {
        Obj changed = declaration.asObj().with(Choices.KEY, list);
        return list.items().contains(changed.get(Choices.DEFAULT)) ? changed : changed.without(Choices.DEFAULT);
    }

    /**
     * Gives the variable a list of choices, which starts with its default if that is text, or takes the list away.
     *
     * @param choices its {@link #choices}, where typing goes on
     */
    Button toggle(Node choices) {
        Button button = Views.iconButton(Feather.LIST, "Give it a list of choices, or take the list away", () -> {
            declaration.update(old -> Choices.areDeclaredBy(old) ? Choices.initial(old) : firstChoices(old));
            Live.refresh(choices);
            Live.partsOf(choices)
                    .filter(TextField.class::isInstance)
                    .reduce((earlier, last) -> last)
                    .ifPresent(Node::requestFocus);
        });
        return named(button, "Choices of ");
    }

    /** A value that is no text stays the default until there is a choice, so that taking the list away brings it back. */
    private static Value firstChoices(Value value) {
        Obj none = Obj.of(Choices.KEY, Arr.EMPTY);
        return !value.asText("").isEmpty()
                ? Obj.of(Choices.KEY, Arr.of(value))
                : value.isNull() ? none : none.with(Choices.DEFAULT, value);
    }

    private <N extends Node> N named(N control, String start) {
        return Live.follow(control, same -> control.setAccessibleText(start + name.get()));
    }
}
