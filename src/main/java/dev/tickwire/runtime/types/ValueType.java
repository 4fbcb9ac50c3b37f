package dev.tickwire.runtime.types;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Operands;
import java.util.Locale;

/** What a pin carries or a setting holds. The engine never checks this; the editor does. */
public enum ValueType {
    ANY,
    /** A signal with no value. */
    NOTHING,
    BOOLEAN,
    NUMBER,
    TEXT,
    /** Text as a setting, in which expressions in braces are filled in. A value from its pin is shown as it is. */
    TEMPLATE,
    VECTOR,
    ENTITY,
    /** The record of {@code onCollisionStart}. */
    COLLISION,
    LIST,
    OBJECT;

    /** Its name in files and for users. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The type of a decoded value. */
    public static ValueType of(Value value) {
        if (value instanceof Obj) {
            return Operands.isVector(value) ? VECTOR : OBJECT;
        }
        if (value instanceof Num || value instanceof Str) {
            return value instanceof Num ? NUMBER : TEXT;
        }
        if (value instanceof Arr || value instanceof Bool) {
            return value instanceof Arr ? LIST : BOOLEAN;
        }
        return value instanceof EntityRef ? ENTITY : value.isNull() ? NOTHING : ANY;
    }

    /** Whether a value of type {@code given} may do where one of Tickwire's nodes wants this type. */
    public boolean accepts(ValueType given) {
        return this == given
                || given == ANY
                || switch (this) {
                    case ANY, NOTHING, TEMPLATE -> true;
                    case ENTITY -> given == TEXT || given == COLLISION || given == OBJECT;
                    case VECTOR -> given == OBJECT || ENTITY.accepts(given);
                    case OBJECT -> given == VECTOR || given == COLLISION;
                    case BOOLEAN, NUMBER, TEXT, COLLISION, LIST -> false;
                };
    }
}
