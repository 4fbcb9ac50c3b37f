package dev.tickwire.ui.forms;

import dev.tickwire.json.Json;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Look;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.forms.DropDowns.Option;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;

/** Makes the controls for each {@link Mode} of one setting. */
record SettingControls(Editing editing, Setting setting, Editable value) {
    Node of(Mode mode) {
        boolean expressions = !setting.fixed();
        return switch (mode) {
            case EXPRESSION -> expression();
            case CHOICE -> DropDowns.choice(value.orElse(setting.fallback()), options());
            case TICK -> tick(value.orElse(setting.fallback()));
            case VECTOR -> Live.by(this::axes, axes -> Fields.axes(axes, this::coordinate));
            case ENTITY -> line(ValueType.ENTITY, Names.completer(editing, Subject.ENTITY));
            case TEXT -> setting.isColour() ? colour() : line(setting.type(), names());
            case ANY -> line(ValueType.ANY, names());
            case LIST -> new ListEditor(value.orElse(setting.fallback()), expressions);
            case MEMBERS ->
                setting.naming() == null
                        ? new MembersEditor(value, "field", expressions, Completer.NONE)
                        : MembersEditor.ofVariables(editing, value, expressions);
        };
    }

    private Completer names() {
        Naming naming = setting.naming();
        if (setting.type() == ValueType.TEMPLATE) {
            return Names.inExpressions(editing).inTemplate();
        }
        return naming == null ? Completer.NONE : Names.completer(editing, naming.subject());
    }

    private Node colour() {
        ColorPicker picker = new ColorPicker();
        picker.getStyleClass().add("colour-only");
        picker.setMinWidth(ColorPicker.USE_PREF_SIZE);
        picker.setAccessibleText("Pick " + setting.name());
        Supplier<Color> shown = () -> Look.colourIn(value.get().asText("")) < 0
                ? Color.WHITE
                : Color.web(value.get().asText(""));
        picker.setOnAction(event -> {
            if (!picker.getValue().equals(shown.get())) {
                value.set(new Str("#" + picker.getValue().toString().substring(2, 8)));
            }
        });
        Node text = line(ValueType.TEXT, Completer.NONE);
        HBox.setHgrow(text, Priority.ALWAYS);
        return new HBox(4, text, Live.follow(picker, same -> picker.setValue(shown.get())));
    }

    private Node expression() {
        TextEntry entry = Fields.text(
                setting.name(),
                Names.inExpressions(editing),
                () -> value.isSet()
                        ? Objects.requireNonNullElseGet(Formula.sourceOf(value.get()), () -> Json.inline(value.get()))
                        : "",
                text -> value.set(ValueText.expression(text)));
        entry.field().getStyleClass().add("code");
        return entry.prompt("vars.score + 1");
    }

    private Node line(ValueType type, Completer completer) {
        return Fields.line(value, type, !setting.fixed(), completer, prompt());
    }

    private String prompt() {
        if (setting.required()) {
            return "required";
        }
        if (!setting.standIn().isEmpty()) {
            return setting.standIn();
        }
        return setting.fallback().isNull() ? "unset" : Values.display(setting.fallback());
    }

    private static Node tick(Editable flag) {
        CheckBox box = new CheckBox();
        box.setAccessibleText(flag.name());
        box.setOnAction(event -> flag.set(Value.of(box.isSelected())));
        return Live.follow(box, same -> box.setSelected(flag.get().asBool(false)));
    }

    private List<Option> options() {
        Stream<Value> unset = setting.fallback().isNull() ? Stream.of(Null.NULL) : Stream.empty();
        Stream<Value> values = setting.type() == ValueType.BOOLEAN
                ? Stream.of(Bool.TRUE, Bool.FALSE)
                : setting.choices().stream().map(Str::new);
        return Stream.concat(unset, values)
                .map(each -> new Option(each, each.isNull() ? "(unset)" : Values.display(each)))
                .toList();
    }

    private List<String> axes() {
        boolean threeD = value.get().asObj().has("z") || Dimensions.isThreeD(editing.level());
        return Vec.ZERO.toJson(threeD).keys();
    }

    /** Parts that the vector lacks become zero when one is set, so that it is always whole. */
    private TextEntry coordinate(String axis) {
        Editable part = value.view(setting.name() + " " + axis, vector -> vector.get(axis), (old, typed) -> {
            Obj vector = (old.isNull() ? setting.fallback() : old).asObj();
            for (String each : axes()) {
                Value number = each.equals(axis) ? typed : vector.get(each);
                vector = vector.with(each, number.isNull() ? Value.of(0) : number);
            }
            return vector;
        });
        String fallback = ValueText.format(setting.fallback().get(axis), ValueType.NUMBER);
        return Fields.line(part, ValueType.NUMBER, !setting.fixed(), Completer.NONE, fallback);
    }
}
