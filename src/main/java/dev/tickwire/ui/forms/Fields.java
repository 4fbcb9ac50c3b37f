package dev.tickwire.ui.forms;

import dev.tickwire.check.Problem;
import dev.tickwire.model.Null;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The typed fields and buttons of a form, each of which follows what it edits. */
public final class Fields {
    private static final int LONGEST_LABEL_BESIDE = 10;

    private Fields() {}

    /** @param write may throw {@link BadEntry} */
    public static TextEntry text(String name, Completer completer, Supplier<String> read, Consumer<String> write) {
        return Live.follow(new TextEntry(name, "", completer, write), entry -> entry.show(read.get()));
    }

    public static TextEntry text(String name, Supplier<String> read, Consumer<String> write) {
        return text(name, Completer.NONE, read, write);
    }

    /** A field that hands over what is typed, and is then empty again. */
    public static TextEntry adder(String name, Completer completer, String prompt, Consumer<String> add) {
        return text(name, completer, () -> "", add).prompt(prompt);
    }

    /** A field of that type, with several lines for a template, which says {@code whenUnset} while it is empty. */
    public static TextEntry line(
            Editable value, ValueType type, boolean expressions, Completer completer, String whenUnset) {
        TextEntry entry = new TextEntry(
                type == ValueType.TEMPLATE ? TextEntry.severalLines() : TextEntry.oneLine(),
                value.name(),
                "",
                completer,
                typed -> value.set(ValueText.parse(typed, type, expressions)));
        return Live.follow(
                entry,
                same -> entry.prompt(value.isMixed() ? "mixed" : whenUnset).show(ValueText.format(value.get(), type)));
    }

    /** The same, with no expressions and no suggestions. */
    public static TextEntry line(Editable value, ValueType type, String whenUnset) {
        return line(value, type, false, Completer.NONE, whenUnset);
    }

    /** A field for each axis, after the axis's letter. */
    public static Node axes(List<String> axes, Function<String, TextEntry> fieldFor) {
        HBox row = new HBox();
        row.getStyleClass().add("vector-editor");
        for (String axis : axes) {
            Label letter = new Label(axis);
            letter.getStyleClass().add("axis-" + axis);
            letter.setMinWidth(Label.USE_PREF_SIZE);
            TextEntry field = fieldFor.apply(axis);
            HBox.setHgrow(field, Priority.ALWAYS);
            row.getChildren().addAll(letter, field);
        }
        return row;
    }

    /** The row for a node's setting, with the editor that suits it. */
    public static FormRow setting(Editing editing, Setting setting, Editable value, Button unset) {
        ValueEditor editor = new ValueEditor(editing, setting, value.get(), value::set);
        FormRow row = row(setting, Live.follow(editor, same -> editor.show(value.get())), unset);
        editor.wide().subscribe(wide -> row.wide(wide || setting.name().length() > LONGEST_LABEL_BESIDE));
        return row;
    }

    /** The same with another editor. */
    public static FormRow row(Setting setting, Node editor, Button unset) {
        FormRow row = new FormRow(setting.name(), editor, unset);
        row.explain(setting.name() + ": " + setting.type().label() + ". " + setting.help());
        return row;
    }

    /** A button that unsets a value, and shows only while that is set. It hands the focus back to its field. */
    public static Button reset(Editable value) {
        Button button = Views.iconButton(Feather.ROTATE_CCW, "Reset " + value.name(), () -> value.set(Null.NULL));
        return Live.follow(button, same -> {
            if (button.isFocused() && !value.isSet()) {
                Views.focusFirstIn(button.getParent());
            }
            button.setVisible(value.isSet());
        });
    }

    public static Button button(String label, Runnable run) {
        Button button = new Button(label);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> run.run());
        return button;
    }

    public static Hyperlink link(String label, Runnable run) {
        Hyperlink link = new Hyperlink(label);
        link.setWrapText(true);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> run.run());
        return link;
    }

    /** Problems beside the thing that has them, each with its fixes. */
    public static Node problems(Editing editing, Supplier<List<Problem>> problems) {
        return Live.each(problems, problem -> {
            VBox card = new VBox(Views.text(problem.message(), "note"));
            card.getStyleClass().addAll("problem-card", problem.isError() ? "is-error" : "is-warning");
            problem.fixes()
                    .forEach(fix ->
                            card.getChildren().add(link(fix.label(), () -> editing.apply(fix.label(), fix.edit()))));
            return card;
        });
    }
}
