package dev.tickwire.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What values mean in a run: truth, sameness, and their forms as data and as text. */
public final class Values {

    private static final int LONGEST_QUOTE = 40;

    private Values() {}

    /** Null, false, 0 and empty text are false, as in JavaScript. */
    public static boolean isTruthy(Value value) {
        if (value instanceof Num number) {
            return number.value() != 0 && !Double.isNaN(number.value());
        }
        if (value instanceof Str text) {
            return text.length() > 0;
        }
        return value != Null.NULL && value != Bool.FALSE;
    }

    /** Equality as a designer means it: key order does not count, and an entity equals its name. */
    public static boolean same(Value a, Value b) {
        if (a instanceof Num x && b instanceof Num y) {
            return x.value() == y.value();
        }
        if (a instanceof Arr && b instanceof Arr) {
            return sameItems(a.items(), b.items());
        }
        if (a instanceof Obj x && b instanceof Obj y) {
            return sameMembers(x, y);
        }
        return nameOrSelf(a).equals(nameOrSelf(b));
    }

    private static boolean sameItems(List<Value> a, List<Value> b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = same(a.get(i), b.get(i));
        }
        return same;
    }

    private static boolean sameMembers(Obj a, Obj b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = b.has(a.key(i)) && same(a.value(i), b.get(a.key(i)));
        }
        return same;
    }

    private static Value nameOrSelf(Value value) {
        return value instanceof EntityRef entity ? new Str(entity.name()) : value;
    }

    /** The plain JSON that the bus carries: an entity becomes its name, and what JSON cannot hold becomes null. */
    public static Value toData(Value value) {
        return rewrite(value, Values::leafAsData);
    }

    private static Value leafAsData(Value value) {
        boolean notJson = value instanceof Opaque || (value instanceof Num number && !Double.isFinite(number.value()));
        return notJson ? Null.NULL : nameOrSelf(value);
    }

    /** The JSON for files and output, where an entity is {@code {"$entity": NAME}}. */
    public static Value encode(Value value) {
        return rewrite(
                value,
                part -> part instanceof EntityRef entity
                        ? Obj.of(EntityRef.KEY, new Str(entity.name()))
                        : leafAsData(part));
    }

    /** The reverse of {@link #encode}. */
    public static Value decode(Value json) {
        return rewrite(
                json,
                part -> part.asObj().size() == 1 && part.get(EntityRef.KEY) instanceof Str name
                        ? new EntityRef(name.value())
                        : part);
    }

    /** Applies {@code change} to every part of a value, innermost first. */
    public static Value rewrite(Value value, UnaryOperator<Value> change) {
        if (value instanceof Obj object) {
            return change.apply(object.map(member -> rewrite(member, change)));
        }
        if (value instanceof Arr list) {
            return change.apply(Arr.of(list.items(), item -> rewrite(item, change)));
        }
        return change.apply(value);
    }

    /** A value as a player reads it: text without quotes, an entity as its name. The same in the game and the JVM. */
    public static String display(Value value) {
        if (value instanceof Num number) {
            return NumberText.of(number.value());
        }
        if (value instanceof Arr || value instanceof Obj) {
            List<String> parts = new ArrayList<>();
            value.items().forEach(item -> parts.add(display(item)));
            value.asObj().forEach((key, member) -> parts.add(key + ": " + display(member)));
            String joined = String.join(", ", parts);
            return value instanceof Arr ? "[" + joined + "]" : "{" + joined + "}";
        }
        if (value instanceof Bool) {
            return value == Bool.TRUE ? "true" : "false";
        }
        return nameOrSelf(value).asText(value.isNull() ? "null" : "(game value)");
    }

    /** The same as a value, which leaves text as it is. */
    public static Str shown(Value value) {
        return value instanceof Str text ? text : new Str(display(value));
    }

    /** A short phrase for messages, such as {@code the number 3} or {@code a list}. */
    public static String describe(Value value) {
        if (value instanceof Str text) {
            return "the text \"" + Phrases.shortened(text.value(), LONGEST_QUOTE) + "\"";
        }
        if (value instanceof Num) {
            return "the number " + display(value);
        }
        if (value instanceof EntityRef entity) {
            return "the entity " + entity.name();
        }
        if (value instanceof Opaque) {
            return "a value of the game's own";
        }
        if (value instanceof Bool) {
            return display(value);
        }
        return value.isNull() ? "nothing" : value instanceof Arr ? "a list" : "an object";
    }
}
