package dev.tickwire.check;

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

/** The problems of a value that is not what its place wants, each with the value that was probably meant. */
final class Mismatch {
    private Mismatch() {}

    static Problem ofType(Code code, Site site, String subject, ValueType wanted) {
        Value meant = converted(site.value(), wanted);
        return site.problem(
                code,
                subject + " must be " + words(wanted) + ", but is " + described(site.value()) + ".",
                meant == null ? null : site.replace("Change to " + Json.inline(meant), meant));
    }

    static Problem ofChoice(Code code, Site site, String subject, List<String> choices) {
        String likely = Spelling.among(choices, site.value().asText(""));
        return site.problem(
                code,
                subject + " must be one of " + String.join(", ", choices) + ", but is " + described(site.value()) + "."
                        + Spelling.didYouMean(likely),
                site.respell(likely));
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

    private static String described(Value value) {
        return value.isNull() ? "null" : Values.describe(value);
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
