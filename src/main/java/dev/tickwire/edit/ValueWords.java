package dev.tickwire.edit;

import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.expr.Formula;
import java.util.stream.Collectors;

/** Values as a designer reads them, without the brackets, quotes and marker keys of their JSON. */
public final class ValueWords {
    private ValueWords() {}

    /** The value with each expression in it as a text, such as {@code = vars.score + 1}. */
    public static Value withPlainFormulas(Value value) {
        return Values.rewrite(
                value, part -> Formula.sourceOf(part) == null ? part : new Str("= " + Formula.sourceOf(part)));
    }

    /** Such as {@code seconds: 2}, or for an expression {@code seconds = vars.wait}. */
    public static String named(String name, String value) {
        return name + (value.startsWith("= ") ? " " : ": ") + value;
    }

    /** Such as {@code x: 1, y = vars.top}. Only what stands inside another list or object is in brackets. */
    public static String of(Value value) {
        String source = Formula.sourceOf(value);
        Value decoded = Values.decode(value);
        if (source != null) {
            return "= " + source;
        }
        if (decoded instanceof Obj object && !object.isEmpty()) {
            return object.keys().stream()
                    .map(key -> named(key, inner(object.get(key))))
                    .collect(Collectors.joining(", "));
        }
        if (decoded instanceof Arr list && !list.items().isEmpty()) {
            return list.items().stream().map(ValueWords::inner).collect(Collectors.joining(", "));
        }
        if (decoded instanceof Obj || decoded instanceof Arr) {
            return decoded instanceof Arr ? "an empty list" : "no fields";
        }
        return decoded instanceof Str text ? "“" + text.value().replace('\n', '↵') + "”" : Values.display(decoded);
    }

    private static String inner(Value part) {
        boolean several = Formula.sourceOf(part) == null
                && part.asObj().size() + part.items().size() > 0;
        return several && !(Values.decode(part) instanceof EntityRef) ? "(" + of(part) + ")" : of(part);
    }
}
