package dev.tickwire.ui.debug;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.forms.ValueEditor;
import javafx.scene.layout.StackPane;

/** A dialog's field for a value of the run, whose type may change with the dialog's other choices. */
final class ValueField extends StackPane {
    private final Editing editing;
    private ValueType type = ValueType.ANY;
    private ValueEditor editor;

    ValueField(Editing editing) {
        this.editing = editing;
        editor = editorFor(Null.NULL);
        setId("input-value");
    }

    void ask(ValueType wanted, Value initial) {
        type = wanted == ValueType.NOTHING || wanted == ValueType.COLLISION ? ValueType.ANY : wanted;
        editor = editorFor(initial instanceof EntityRef entity ? new Str(entity.name()) : Values.encode(initial));
    }

    private ValueEditor editorFor(Value initial) {
        ValueEditor made = ValueEditor.literal(editing, "value", type, initial, entered -> {});
        getChildren().setAll(made);
        return made;
    }

    boolean commit() {
        return editor.commit();
    }

    Value value() {
        Value entered = editor.value();
        return type == ValueType.ENTITY && entered instanceof Str name
                ? new EntityRef(name.value())
                : Values.decode(entered);
    }

    @Override
    public void requestFocus() {
        editor.requestFocus();
    }
}
