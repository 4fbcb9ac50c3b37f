package dev.tickwire.ui.forms;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.types.Setting;

/** Which controls edit a value. */
enum Mode {
    EXPRESSION,
    CHOICE,
    TICK,
    VECTOR,
    ENTITY,
    LIST,
    MEMBERS,
    TEXT,
    /** One line of JSON, for any value, and for one that does not fit its setting. */
    ANY;

    static Mode of(Setting setting, Value value) {
        if (!setting.fixed() && Formula.sourceOf(value) != null) {
            return EXPRESSION;
        }
        boolean unset = value.isNull();
        return switch (setting.type()) {
            case BOOLEAN ->
                !unset && !(value instanceof Bool) ? ANY : setting.fallback().isNull() ? CHOICE : TICK;
            case TEXT, TEMPLATE ->
                !unset && !(value instanceof Str) ? ANY : setting.choices().isEmpty() ? TEXT : CHOICE;
            case NUMBER -> unset || value instanceof Num ? TEXT : ANY;
            case ENTITY -> ENTITY;
            case VECTOR -> unset || value.asObj().has("x") || value.asObj().has("y") ? VECTOR : ENTITY;
            case LIST -> unset || value instanceof Arr ? LIST : ANY;
            case OBJECT -> unset || value instanceof Obj ? MEMBERS : ANY;
            case ANY, NOTHING, COLLISION -> ANY;
        };
    }
}
