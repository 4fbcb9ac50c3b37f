package dev.tickwire.ui.forms;

import dev.tickwire.json.Json;
import dev.tickwire.json.JsonException;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.expr.Builtin;
import dev.tickwire.runtime.expr.Builtins;
import dev.tickwire.runtime.expr.Expression;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.runtime.expr.SyntaxError;
import dev.tickwire.runtime.expr.TextTemplate;
import dev.tickwire.runtime.types.ValueType;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values as a user types them into one line. Reading what {@link #format} wrote gives the same value. */
public final class ValueText {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final String FUNCTION =
            Builtins.ALL.stream().map(Builtin::name).collect(Collectors.joining("|", "(", ")"));
    /** Outside JSON, a variable, a field of {@code value} or {@code self}, or a call is hardly ever meant as text. */
    private static final Pattern LOOKS_LIKE_EXPRESSION = Pattern.compile(
            "(?s)=.*|[-!(]*(value|self)(\\s*[-+*/<>=!?%&|].*)?|(?![\\[{\"]).*\\b((vars|local|value|self)(\\.\\w|\\[)|"
                    + FUNCTION + "\\().*");

    private static final Pattern STARTS_AS_JSON = Pattern.compile("(?s)[\\[{\"].*|true|false|null");

    private ValueText() {}

    /** Empty for null, which stands for an unset value. */
    public static String format(Value value, ValueType type) {
        String source = Formula.sourceOf(value);
        if (value.isNull() || source != null) {
            return source == null ? "" : "=" + source;
        }
        String text = value.asText();
        return text != null && readsAsItself(text, type) ? text : Json.inline(value);
    }

    /**
     * Where the type is not text, {@code =1 + 2}, {@code 2 * vars.score} and {@code count('Coin')} are taken as expressions if those are allowed.
     *
     * @throws BadEntry with what is wrong, and where
     */
    public static Value parse(String text, ValueType type, boolean expressions) {
        if (isText(type)) {
            return text(text, type);
        }
        String bare = text.strip();
        if (bare.isEmpty()) {
            return Null.NULL;
        }
        if (NUMBER.matcher(bare).matches() && type != ValueType.ENTITY) {
            return number(bare);
        }
        if (expressions && LOOKS_LIKE_EXPRESSION.matcher(bare).matches()) {
            return expression(bare.startsWith("=") ? bare.substring(1) : bare);
        }
        if (type == ValueType.NUMBER) {
            throw new BadEntry("Expected a number, such as 2 or 0.5.");
        }
        return STARTS_AS_JSON.matcher(bare).matches() ? json(bare) : new Str(bare);
    }

    /** The setting that holds this expression; unset for blank text. */
    public static Value expression(String source) {
        if (source.isBlank()) {
            return Null.NULL;
        }
        requireSyntax(source, 0);
        return Obj.of(Formula.KEY, new Str(source));
    }

    /** Text is quoted only where it could not be typed as it is: empty, with line breaks in a field of one line, or itself in quotes. */
    private static Value text(String text, ValueType type) {
        if (text.isEmpty()) {
            return Null.NULL;
        }
        String meant = unquoted(text);
        if (type == ValueType.TEMPLATE) {
            TextTemplate.holes(meant)
                    .forEach(hole -> requireSyntax(meant.substring(hole.start(), hole.end()), hole.start()));
        }
        return new Str(meant);
    }

    private static String unquoted(String text) {
        try {
            return text.startsWith("\"") ? Json.parse(text).asText(text) : text;
        } catch (JsonException e) {
            return text;
        }
    }

    private static boolean readsAsItself(String text, ValueType type) {
        if (text.isEmpty()
                || text.chars()
                        .anyMatch(letter ->
                                Character.isISOControl(letter) && !(letter == '\n' && type == ValueType.TEMPLATE))) {
            return false;
        }
        if (isText(type)) {
            return unquoted(text).equals(text);
        }
        return text.equals(text.strip())
                && Stream.of(NUMBER, LOOKS_LIKE_EXPRESSION, STARTS_AS_JSON)
                        .noneMatch(form -> form.matcher(text).matches());
    }

    private static boolean isText(ValueType type) {
        return type == ValueType.TEXT || type == ValueType.TEMPLATE;
    }

    private static Value number(String digits) {
        double number = Double.parseDouble(digits);
        if (Double.isInfinite(number)) {
            throw new BadEntry("This number is too large.");
        }
        return Value.of(number);
    }

    private static Value json(String text) {
        try {
            return Json.parse(text);
        } catch (JsonException e) {
            throw new BadEntry("Column " + e.position().column() + ": " + e.reason());
        }
    }

    private static void requireSyntax(String source, int offset) {
        try {
            Expression.parse(source);
        } catch (SyntaxError e) {
            throw new BadEntry("Column " + (e.column() + offset)
                    + String.valueOf(e.getMessage()).replaceFirst("^column \\d+", ""));
        }
    }
}
