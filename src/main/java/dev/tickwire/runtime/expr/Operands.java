package dev.tickwire.runtime.expr;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Null;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.ValueSize;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import org.jspecify.annotations.Nullable;

/** Reads values as the types that nodes and functions want, and keeps results within limits. */
public final class Operands {

    /** With {@link ValueSize}'s limits, this makes a value that doubles in a loop an error and not a hang. */
    private static final int LONGEST_TEXT = 1_000_000;

    private Operands() {}

    /** @param what names the value in the error, if it is of another type */
    public static double number(Value value, String what) {
        if (value instanceof Num number) {
            return number.value();
        }
        throw ScriptError.expected(what, "a number", value);
    }

    public static String text(Value value, String what) {
        if (value instanceof Str text) {
            return text.value();
        }
        throw ScriptError.expected(what, "text", value);
    }

    public static Arr list(Value value, String what) {
        if (value instanceof Arr list) {
            return list;
        }
        throw ScriptError.expected(what, "a list", value);
    }

    public static boolean isVector(Value value) {
        return value.get("x") instanceof Num && value.get("y") instanceof Num;
    }

    /** The entity whose position {@link #place} gives, or null. A ray's hit has an entity too, but stands for its point. */
    public static @Nullable String entityAt(Value place) {
        return isVector(place) || isHit(place) ? null : entityNameIn(place);
    }

    private static boolean isHit(Value value) {
        return value.get("distance") instanceof Num && isVector(value.get("position"));
    }

    /** A vector as it is; the point of a ray's hit; for an entity, a name or a collision record, that entity's position. */
    public static Value place(Value value, String what, Context context) {
        if (isVector(value)) {
            return value;
        }
        if (isHit(value)) {
            return value.get("position");
        }
        String entity = entityNameIn(value);
        if (entity == null) {
            throw ScriptError.expected(what, "a vector or an entity", value);
        }
        return context.property(entity, "position");
    }

    /** The name of the entity that an entity, a name or a collision record stands for. */
    public static String entityName(Value value, String what) {
        String name = entityNameIn(value);
        if (name == null) {
            throw ScriptError.expected(what, "an entity or its name", value);
        }
        return name;
    }

    public static @Nullable String entityNameIn(Value value) {
        Value entity = value instanceof Obj ? value.get("entity") : value;
        return entity instanceof EntityRef reference ? reference.name() : entity.asText();
    }

    /** A field of an object or entity, or an item of a list. What an object or list lacks is null. */
    public static Value member(Value owner, Value key, Context context) {
        if (owner instanceof Obj) {
            return owner.get(Values.display(key));
        }
        if (owner instanceof EntityRef entity) {
            String field = text(key, "an entity's field");
            return field.equals("name") ? new Str(entity.name()) : context.property(entity.name(), field);
        }
        if (owner instanceof Arr && key instanceof Num index) {
            int at = (int) index.value();
            return at == index.value() && at >= 0 && at < owner.items().size()
                    ? owner.items().get(at)
                    : Null.NULL;
        }
        String hint = owner instanceof Str ? "; for an entity's name, use entity(…)" : "";
        throw new ScriptError("cannot read \"" + Values.display(key) + "\" of " + Values.describe(owner) + hint);
    }

    public static Num finite(double number) {
        if (!Double.isFinite(number)) {
            throw new ScriptError("the result is not a finite number");
        }
        return new Num(number);
    }

    public static Vec finite(Vec vector, String what) {
        if (!vector.isFinite()) {
            throw new ScriptError(what + " is too large to be a finite number");
        }
        return vector;
    }

    public static Str boundedText(Str text) {
        if (text.length() > LONGEST_TEXT) {
            throw new ScriptError("text grew past " + LONGEST_TEXT + " characters");
        }
        return text;
    }

    /** A value about to be kept or wrapped in another, if it is within the limits on size and depth. */
    public static Value bounded(Value composite) {
        if (ValueSize.of(composite).isTooLarge()) {
            throw new ScriptError(
                    "a value grew past " + ValueSize.MOST_PARTS + " parts or " + ValueSize.DEEPEST + " levels");
        }
        return composite;
    }
}
