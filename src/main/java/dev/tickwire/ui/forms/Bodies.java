package dev.tickwire.ui.forms;

import dev.tickwire.json.Json;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Dimensions;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.runtime.types.Naming.Subject;
import dev.tickwire.runtime.types.Setting;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Views;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;

/** Makes the controls for each {@link Mode} of one setting. */
final class Bodies {
    private static final String UNSET = "(unset)";

    private final Editing editing;
    private final Setting setting;
    private final Supplier<Value> current;
    private final Consumer<Value> commit;

    Bodies(Editing editing, Setting setting, Supplier<Value> current, Consumer<Value> commit) {
        this.editing = editing;
        this.setting = setting;
        this.current = current;
        this.commit = commit;
    }

    Body of(Mode mode) {
        return switch (mode) {
            case EXPRESSION -> expression();
            case CHOICE -> choice();
            case TICK -> tick();
            case VECTOR -> vector();
            case ENTITY -> line(ValueType.ENTITY, Names.completer(editing, Subject.ENTITY));
            case TEXT ->
                line(
                        setting.type(),
                        setting.type() == ValueType.TEMPLATE
                                ? Names.inExpressions(editing).inTemplate()
                                : names());
            case ANY -> line(ValueType.ANY, names());
            case LIST -> {
                ListEditor items = new ListEditor(setting, commit::accept);
                yield new Body(items, value -> items.show(value.items()));
            }
            case MEMBERS -> {
                MembersEditor members = new MembersEditor(
                        editing, setting.naming() == null ? "field" : "variable", !setting.fixed(), commit::accept);
                yield new Body(members, value -> members.show(value.asObj()));
            }
        };
    }

    private Completer names() {
        Naming naming = setting.naming();
        return naming == null ? Completer.NONE : Names.completer(editing, naming.subject());
    }

    private Body expression() {
        TextEntry entry = new TextEntry(
                setting.name(), "", Names.inExpressions(editing), text -> commit.accept(ValueText.expression(text)));
        entry.field().getStyleClass().add("code");
        entry.field().setPromptText("vars.score + 1");
        return new Body(
                entry,
                value -> entry.show(
                        value.isNull()
                                ? ""
                                : Objects.requireNonNullElseGet(Formula.sourceOf(value), () -> Json.inline(value))));
    }

    private Body line(ValueType type, Completer completer) {
        TextEntry entry = new TextEntry(
                setting.name(), "", completer, text -> commit.accept(ValueText.parse(text, type, !setting.fixed())));
        entry.field().setPromptText(prompt());
        return new Body(entry, value -> entry.show(ValueText.format(value, type)));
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

    private Body tick() {
        CheckBox box = new CheckBox();
        box.setAccessibleText(setting.name());
        box.setOnAction(event -> commit.accept(Value.of(box.isSelected())));
        return new Body(box, value -> box.setSelected(orFallback(value).asBool(false)));
    }

    private Body choice() {
        Map<String, Value> options = new LinkedHashMap<>();
        if (setting.fallback().isNull()) {
            options.put(UNSET, Null.NULL);
        }
        List<? extends Value> values = setting.type() == ValueType.BOOLEAN
                ? List.of(Bool.TRUE, Bool.FALSE)
                : setting.choices().stream().map(Str::new).toList();
        values.forEach(value -> options.put(Values.display(value), value));
        ComboBox<String> box = new ComboBox<>();
        box.getItems().setAll(options.keySet());
        box.setAccessibleText(setting.name());
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty().addListener((property, old, label) -> {
            Value chosen = options.get(label);
            if (chosen != null && !chosen.equals(orFallback(current.get()))) {
                commit.accept(chosen);
            }
        });
        return new Body(
                box, value -> box.setValue(orFallback(value).isNull() ? UNSET : Values.display(orFallback(value))));
    }

    private Body vector() {

        VectorRow row = new VectorRow();
        Map<String, TextEntry> entries = new LinkedHashMap<>();
        for (String axis : List.of("x", "y", "z")) {
            TextEntry entry = new TextEntry(
                    setting.name() + " " + axis,
                    "",
                    Completer.NONE,
                    text -> commit.accept(withPart(axis, ValueText.parse(text, ValueType.NUMBER, !setting.fixed()))));
            entry.field()
                    .setPromptText(
                            setting.fallback().isNull()
                                    ? ""
                                    : ValueText.format(setting.fallback().get(axis), ValueType.NUMBER));
            row.add(axis, entry);
            entries.put(axis, entry);
        }
        return new Body(row, value -> {
            List<String> axes = axes();
            entries.forEach((axis, entry) -> {
                entry.show(ValueText.format(value.get(axis), ValueType.NUMBER));
                Views.showIf(entry, axes.contains(axis));
            });
        });
    }

    private List<String> axes() {
        boolean threeD = current.get().asObj().has("z")
                || Dimensions.isThreeD(editing.content().asLevel());
        return Vec.ZERO.toJson(threeD).keys();
    }

    /** The vector with one part changed. Parts that it lacks become zero, so that it is always whole. */
    private Obj withPart(String axis, Value part) {
        Obj vector = orFallback(current.get()).asObj();
        for (String each : axes()) {
            Value value = each.equals(axis) ? part : vector.get(each);
            vector = vector.with(each, value.isNull() ? Value.of(0) : value);
        }
        return vector;
    }

    private Value orFallback(Value value) {
        return value.isNull() ? setting.fallback() : value;
    }
}
