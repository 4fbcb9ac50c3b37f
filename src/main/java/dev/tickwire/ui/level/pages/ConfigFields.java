package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.ValueWords;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.MembersEditor;
import dev.tickwire.ui.forms.Note;
import dev.tickwire.ui.forms.TextEntry;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fields of an entity's config, at any depth. Nothing declares its keys, so each value gets the field that suits what it holds. */
final class ConfigFields {
    /** A group of at most so many values, at all depths, starts open. */
    private static final int MOST_OPEN = 12;
    /** A list shows so many more items each time that it is asked to. */
    private static final int PAGE = 25;

    private enum Shape {
        LINE,
        FLAG,
        COLOUR,
        VECTOR,
        OBJECT,
        LIST;

        static Shape of(String key, Value value) {
            if (value instanceof Obj) {
                return ValueWords.isPoint(value) ? VECTOR : OBJECT;
            }
            if (value instanceof Arr || value instanceof Bool) {
                return value instanceof Arr ? LIST : FLAG;
            }
            return ValueWords.isColour(key, value) ? COLOUR : LINE;
        }
    }

    private ConfigFields() {}

    static Node of(Editable object) {
        return new MembersEditor(object, "key", ConfigFields::controls);
    }

    private static MembersEditor.Controls controls(Supplier<String> key, Editable value, TextEntry line) {
        Supplier<Shape> shape = () -> Shape.of(key.get(), value.get());
        ToggleButton open = new ToggleButton();
        open.setSelected(isSmall(value));
        Form beside = Live.by(shape, now -> switch (now) {
            case LINE -> line;
            case FLAG -> named(key, flag(value));
            case COLOUR -> named(key, ColourRow.picker(value));
            case VECTOR -> new Note();
            case OBJECT, LIST -> named(key, opener(open, value));
        });
        Form below = Live.by(
                () -> switch (shape.get()) {
                    case LINE, FLAG, COLOUR -> null;
                    case VECTOR -> List.of(key.get(), value.get().asObj().keys());
                    case OBJECT, LIST -> open.isSelected() ? shape.get() : null;
                },
                any -> parts(value.named(key.get()), shape.get()));
        beside.setAlignment(Pos.CENTER_LEFT);
        below.getStyleClass().add("form-nested");
        open.setOnAction(event -> Live.refresh(below));
        return new MembersEditor.Controls(beside, below);
    }

    private static Node named(Supplier<String> key, Control control) {
        control.setMinWidth(0);
        control.setMaxWidth(Double.MAX_VALUE);
        return Live.follow(control, same -> control.setAccessibleText("Value of " + key.get()));
    }

    private static CheckBox flag(Editable value) {
        CheckBox box = new CheckBox();
        box.setOnAction(event -> value.set(Value.of(box.isSelected())));
        return Live.follow(box, same -> {
            box.setSelected(Values.isTruthy(value.get()));
            box.setText(box.isSelected() ? "yes" : "no");
        });
    }

    private static ToggleButton opener(ToggleButton button, Editable group) {
        button.getStyleClass().addAll("flat", "group-opener");
        button.setSelected(isSmall(group));
        button.graphicProperty()
                .bind(button.selectedProperty()
                        .map(open -> new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));
        return Live.follow(
                button,
                same -> button.setText(
                        group.get() instanceof Obj object
                                ? Phrases.count(object.size(), "key")
                                : Phrases.count(group.size(), "item")));
    }

    private static boolean isSmall(Editable group) {
        return count(group.get()) <= MOST_OPEN;
    }

    private static int count(Value value) {
        return Stream.concat(value.items().stream(), value.asObj().values().stream())
                .mapToInt(part -> 1 + count(part))
                .sum();
    }

    private static Node parts(Editable value, Shape shape) {
        if (shape == Shape.VECTOR) {
            return VectorFields.numbers(
                    value,
                    value.get().asObj().keys(),
                    Value::get,
                    (whole, axis, number) -> whole.asObj().with(axis, number));
        }
        return shape == Shape.OBJECT ? of(value) : items(value);
    }

    /** A new item is a copy of the last, since the items of one list are alike. */
    private static Node items(Editable list) {
        IntegerProperty shown = new SimpleIntegerProperty(PAGE);
        Form rows = Live.numbered(() -> Math.min(list.size(), shown.get()), index -> item(list, index));
        Hyperlink last = Fields.link("", () -> {
            boolean whole = list.size() <= shown.get();
            shown.set(shown.get() + (whole ? 1 : PAGE));
            if (whole) {
                list.updateItems(items -> items.add(items.isEmpty() ? Value.of(0) : items.get(items.size() - 1)));
            }
            Live.refresh(rows.getParent());
        });
        Live.follow(
                last,
                same -> last.setText(
                        list.size() > shown.get()
                                ? "Show more of the other " + (list.size() - shown.get())
                                : "Add an item"));
        return new VBox(4, rows, last);
    }

    private static Node item(Editable list, int index) {
        String name = list.name() + " " + (index + 1);
        Editable item = list.item(name, index);
        MembersEditor.Controls controls = controls(() -> name, item, Fields.line(item, ValueType.ANY, "null"));
        Button remove =
                Views.iconButton(Feather.X, "Remove " + name, () -> list.updateItems(items -> items.remove(index)));
        Label number = Views.text("Item " + (index + 1), "form-label");
        number.setMaxWidth(Double.MAX_VALUE);
        return new VBox(4, MembersEditor.line(number, controls.beside(), remove), controls.below());
    }
}
