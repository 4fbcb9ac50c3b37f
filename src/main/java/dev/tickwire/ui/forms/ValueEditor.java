package dev.tickwire.ui.forms;

import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Edits one value with the controls that suit its type, as a literal or, unless the setting is fixed, as an expression.
 * JSON null stands for "unset" both ways.
 */
public final class ValueEditor extends HBox {
    private static final Set<ValueType> WIDE_TYPES =
            Set.of(ValueType.LIST, ValueType.OBJECT, ValueType.VECTOR, ValueType.TEMPLATE);

    private final Setting setting;
    private final Consumer<Value> onCommit;
    private final Form controls;
    private final Map<Mode, ToggleButton> switches = new EnumMap<>(Mode.class);
    private final BooleanProperty wide = new SimpleBooleanProperty();
    private Value value;
    private Mode mode;

    /** @param onCommit gets each value that the user enters; never one given to {@link #show} */
    public ValueEditor(Editing editing, Setting setting, Value value, Consumer<Value> onCommit) {

        this.setting = setting;
        this.value = value;
        this.onCommit = onCommit;
        mode = Mode.of(setting, value);
        controls = Live.by(
                () -> mode,
                new SettingControls(editing, setting, Editable.of(setting.name(), this::value, this::entered))::of);
        Views.load(this, "value-editor", Map.of("controls", controls));
        if (!setting.fixed()) {
            if (setting.type() == ValueType.VECTOR) {
                addSwitch(
                        Mode.ENTITY,
                        new ToggleButton(null, new FontIcon(Feather.BOX)),
                        "Use an entity's position for ");
            }
            addSwitch(Mode.EXPRESSION, new ToggleButton("ƒx"), "Use an expression for ");
            SideButtons.install(
                    this, getChildren().subList(1, getChildren().size()).toArray(Node[]::new));
        }
        switchTo(mode);
    }

    /** An editor that takes no expressions. */
    public static ValueEditor literal(
            Editing editing, String name, ValueType type, Value value, Consumer<Value> onCommit) {
        return new ValueEditor(editing, Setting.of(name, type, "").asFixed(), value, onCommit);
    }

    public Value value() {
        return value;
    }

    /** Shows the document's value, keeping the focus. */
    public void show(Value shown) {
        if (!shown.equals(value)) {
            value = shown;
            switchTo(Mode.of(setting, shown));
        }
    }

    @Override
    public void requestFocus() {
        Views.focusFirstIn(controls);
    }

    /** Whether it has several fields, so that Enter in one of them does not end the editing. */
    public boolean hasSeveralFields() {
        return mode == Mode.VECTOR || mode == Mode.LIST || mode == Mode.MEMBERS;
    }

    /** Whether it needs a form's whole width, as rows of its own and expressions do. */
    public ObservableValue<Boolean> wide() {
        return wide;
    }

    private void entered(Value entered) {
        value = entered;
        switchTo(entered.isNull() ? mode : Mode.of(setting, entered));
        onCommit.accept(entered);
    }

    private void addSwitch(Mode target, ToggleButton button, String purpose) {
        button.getStyleClass().addAll("flat", "tool-button", "mode-switch");
        Views.tooltip(button, purpose + setting.name());
        button.setAccessibleText(purpose + setting.name());
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            if (target != Mode.EXPRESSION || !button.isSelected()) {
                leaveForm();
            }
            switchTo(button.isSelected() ? target : Mode.of(setting, value));
            requestFocus();
        });
        switches.put(target, button);
        getChildren().add(button);
    }

    /** An expression that is just a literal becomes that literal; any other value cannot be kept in another form. */
    private void leaveForm() {
        Value kept;
        try {
            String source = Formula.sourceOf(value);
            kept = source != null ? Json.parse(source) : mode == Mode.EXPRESSION ? value : Null.NULL;
        } catch (JsonException notLiteral) {
            kept = Null.NULL;
        }
        if (!kept.equals(value)) {
            entered(kept);
        }
    }

    private void switchTo(Mode other) {
        mode = other;
        Live.refresh(controls);
        wide.set(mode == Mode.EXPRESSION || WIDE_TYPES.contains(setting.type()));
        switches.forEach((target, button) -> button.setSelected(target == mode));
    }
}
