package dev.tickwire.ui.level.pages;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Rotations;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.forms.BadEntry;
import dev.tickwire.ui.forms.Editable;
import dev.tickwire.ui.forms.Fields;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;

/** Rows of numbers, each of which is changed without touching the others. */
record VectorFields(boolean threeD) {
    /** Gives the whole with another number on one axis. */
    interface Setter {
        Value with(Value whole, String axis, double number);
    }

    /** A position. The engine needs all of its coordinates, so any that is missing is written as 0. */
    Node point(Editable point) {
        return numbers(
                point,
                axes(),
                (whole, axis) -> Vec.of(whole).toJson(true).get(axis),
                (whole, axis, number) -> PropertyEdits.complete(whole, threeD).with(axis, number));
    }

    Node size(Editable size) {
        return numbers(
                size, axes(), Value::get, (whole, axis, number) -> whole.asObj().with(axis, number));
    }

    /** In degrees. */
    Node rotation(Editable rotation) {
        return numbers(
                rotation,
                threeD ? axes() : List.of("z"),
                (whole, axis) -> Rotations.degrees(whole).toJson(true).get(axis),
                (whole, axis, degrees) -> Rotations.turned(whole, axis, degrees, threeD));
    }

    static Node numbers(Editable vector, List<String> axes, BiFunction<Value, String, Value> read, Setter write) {
        return Fields.axes(axes, axis -> {
            Editable part =
                    vector.view(vector.name() + " " + axis, whole -> read.apply(whole, axis), (whole, typed) -> {
                        BadEntry.throwIf(typed.isNull() ? "Type a number." : null);
                        return write.with(whole, axis, typed.asNumber(0));
                    });
            return Fields.line(part, ValueType.NUMBER, "…");
        });
    }

    private List<String> axes() {
        return Vec.ZERO.toJson(threeD).keys();
    }
}
