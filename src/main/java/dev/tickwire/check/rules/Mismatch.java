package dev.tickwire.check.rules;

import static dev.tickwire.text.Spelling.didYouMean;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.analysis.Location;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.text.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports a value that is not what its place wants, with the value that was probably meant or else another fix. */
final class Mismatch {

    private Mismatch() {}

    /** Offers one fix: the likeliest, else a conversion, else the other. */
    static void ofType(
            Code code, Location at, String subject, ValueType wanted, @Nullable Fix likeliest, @Nullable Fix other) {
        Value meant = converted(at.value(), wanted);
        Fix fix = meant == null ? other : at.replace("Change to " + Json.inline(meant), meant);
        at.report(code, message(at, subject, words(wanted)), likeliest != null ? likeliest : fix);
    }

    static void ofChoice(Code code, Location at, String subject, List<String> choices, @Nullable Fix otherwise) {
        String likely = Spelling.among(choices, at.value().asText(""));
        String message = message(at, subject, "one of " + String.join(", ", choices)) + didYouMean(likely);
        at.report(code, message, likely == null ? otherwise : at.respell(likely));
    }

    private static String message(Location at, String subject, String wanted) {
        String given = at.value().isNull() ? "null" : Values.describe(at.value());
        return subject + " must be " + wanted + ", but is " + given + ".";
    }

    static String words(ValueType type) {
        return switch (type) {
            case ANY -> "any value";
            case NOTHING -> "no value";
            case BOOLEAN -> "true or false";
            case TEXT, TEMPLATE -> "text";
            case COLLISION -> "a collision record";
            case ENTITY, OBJECT -> "an " + type.label();
            case NUMBER, VECTOR, LIST -> "a " + type.label();
        };
    }

    private static @Nullable Value converted(Value value, ValueType wanted) {
        if (wanted == ValueType.TEXT || wanted == ValueType.TEMPLATE) {
            return value instanceof Num || value instanceof Bool ? new Str(Values.display(value)) : null;
        }
        if (!(value instanceof Str text)) {
            return null;
        }
        try {
            Value inside = Json.parse(text.value());
            return ValueType.of(inside) == wanted ? inside : null;
        } catch (JsonException notJson) {
            return wanted == ValueType.LIST ? Arr.of(text) : null;
        }
    }
}
