package dev.tickwire.edit;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.Operands;
import dev.tickwire.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Values as a designer reads them, without the brackets, quotes and marker keys of their JSON. */
public final class ValueWords {
    private ValueWords() {}

    /** The value with each expression in it as a text, such as {@code = vars.score + 1}. */
    public static Value withPlainFormulas(Value value) {
        return Values.rewrite(
                value, part -> Formula.sourceOf(part) == null ? part : new Str("= " + Formula.sourceOf(part)));
    }

    /** The value with each point in it as a text, such as {@code (3, 4)}. */
    public static Value withPlainPoints(Value value) {
        return Values.rewrite(value, part -> isPoint(part) ? new Str(of(part)) : part);
    }

    /** Such as {@code seconds: 2}, or for an expression {@code seconds = vars.wait}. */
    public static String named(String name, String value) {
        return name + (value.startsWith("= ") ? " " : ": ") + value;
    }

    /** Whether a member is one of the engine's colours, which are numbers of the form 0xRRGGBB. A background may as well be a picture, so the 0 that a new key starts with is no colour there. */
    public static boolean isColour(String key, Value value) {
        double number = value.asNumber(-1);
        return (key.toLowerCase(Locale.ROOT).endsWith("color") || (key.endsWith("background") && number > 0))
                && number == Math.rint(number)
                && number >= 0
                && number <= 0xFFFFFF;
    }

    /** Whether it is two or three numbers called x, y and z, and no more. */
    public static boolean isPoint(Value value) {
        return Operands.isVector(value)
                && List.of(List.of("x", "y"), List.of("x", "y", "z"))
                        .contains(value.asObj().keys());
    }

    /** A member's value, which its key may show to be a colour. */
    public static String of(String key, Value value) {
        return isColour(key, value) ? "#%06x".formatted((int) value.asNumber(0)) : of(value);
    }

    /** Such as {@code wait: 1, to = vars.top}. Only a point, or what stands inside another list or object, is in brackets. */
    private static String of(Value value) {
        String source = Formula.sourceOf(value);
        Value decoded = Values.decode(value);
        if (source != null) {
            return "= " + source;
        }
        if (isPoint(value)) {
            return value.asObj().values().stream().map(Values::display).collect(Collectors.joining(", ", "(", ")"));
        }
        if (decoded instanceof Obj object && !object.isEmpty()) {
            return object.keys().stream()
                    .map(key -> named(key, inner(key, object.get(key))))
                    .collect(Collectors.joining(", "));
        }
        if (decoded instanceof Arr list && !list.items().isEmpty()) {
            return list.items().stream().map(item -> inner("", item)).collect(Collectors.joining(", "));
        }
        if (decoded instanceof Obj || decoded instanceof Arr) {
            return decoded instanceof Arr ? "an empty list" : "no fields";
        }
        return decoded instanceof Str text ? Spelling.quote(text.value().replace('\n', '↵')) : Values.display(decoded);
    }

    private static String inner(String key, Value part) {
        boolean several = Formula.sourceOf(part) == null
                && part.asObj().size() + part.items().size() > 0;
        return several && !isPoint(part) && !(Values.decode(part) instanceof EntityRef)
                ? "(" + of(part) + ")"
                : of(key, part);
    }
}
