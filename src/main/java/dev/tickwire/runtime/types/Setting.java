package dev.tickwire.runtime.types;

import dev.tickwire.model.Null;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a node type.
 *
 * @param fallback what it is while unset; null where it is required, or has no one value then
 * @param fixed whether it is read when the graph is built, so that it cannot be an expression
 * @param choices the only texts allowed, if there are any
 * @param nonNegative whether it is a duration, count or weight
 * @param standIn words for what stands in for it while unset, such as "the owner"; empty if the fallback says it
 * @param incoming whether, while unset, it is the value that triggered the node
 */
public record Setting(
        String name,
        ValueType type,
        Value fallback,
        String help,
        boolean required,
        boolean fixed,
        List<String> choices,
        @Nullable Naming naming,
        boolean nonNegative,
        String standIn,
        boolean incoming) {

    public static Setting of(String name, ValueType type, String help) {
        Naming naming = type == ValueType.ENTITY ? new Naming(Naming.Subject.ENTITY, Naming.Use.MENTIONS) : null;
        return new Setting(name, type, Null.NULL, help, false, false, List.of(), naming, false, "", false);
    }

    public static Setting number(String name, double fallback, String help) {
        return of(name, ValueType.NUMBER, help).withFallback(Value.of(fallback));
    }

    /** A duration, count or weight. */
    public static Setting amount(String name, double fallback, String help) {
        return new Setting(
                name, ValueType.NUMBER, Value.of(fallback), help, false, false, List.of(), null, true, "", false);
    }

    public static Setting flag(String name, boolean fallback, String help) {
        return of(name, ValueType.BOOLEAN, help).withFallback(Value.of(fallback));
    }

    public static Setting text(String name, String fallback, String help) {
        return of(name, ValueType.TEXT, help).withFallback(new Str(fallback));
    }

    /** Text of the form #rrggbb, white by default. */
    public static Setting colour(String name, String help) {
        return text(name, "#ffffff", help);
    }

    /** Whether it is text that has a colour for its default. */
    public boolean isColour() {
        return type == ValueType.TEXT && fallback.asText("").startsWith("#");
    }

    public static Setting template(String name, String help) {
        return of(name, ValueType.TEMPLATE, help);
    }

    /** One of a few texts, the first by default. */
    public static Setting choice(String name, String help, String... choices) {
        Value first = new Str(choices[0]);
        return new Setting(name, ValueType.TEXT, first, help, false, false, List.of(choices), null, false, "", false);
    }

    /** The required name of an event, a variable or the like. */
    public static Setting nameOf(String name, Naming.Subject subject, Naming.Use use, String help) {
        return of(name, ValueType.TEXT, help).thatNames(subject, use).asRequired();
    }

    /** One that is the incoming value while it is unset. */
    public static Setting orIncoming(String name, ValueType type, String help) {
        return of(name, type, help).whileUnset("the incoming value", true);
    }

    /** Whether it holds names of that kind. */
    public boolean names(Naming.Subject subject) {
        return naming != null && naming.subject() == subject;
    }

    public Setting withFallback(Value value) {
        return new Setting(name, type, value, help, required, fixed, choices, naming, nonNegative, standIn, incoming);
    }

    /** The same, as text that must be one of these. */
    public Setting among(List<String> texts) {
        return new Setting(
                name, ValueType.TEXT, fallback, help, required, fixed, texts, naming, nonNegative, standIn, incoming);
    }

    public Setting asRequired() {
        return new Setting(name, type, fallback, help, true, fixed, choices, naming, nonNegative, standIn, incoming);
    }

    public Setting whileUnset(String words) {
        return whileUnset(words, false);
    }

    private Setting whileUnset(String words, boolean takesValue) {
        String more = help + " Unset: " + words + ".";
        return new Setting(
                name, type, fallback, more, required, fixed, choices, naming, nonNegative, words, takesValue);
    }

    public Setting asFixed() {
        return new Setting(name, type, fallback, help, required, true, choices, naming, nonNegative, standIn, incoming);
    }

    public Setting thatNames(Naming.Subject subject, Naming.Use use) {
        Naming names = new Naming(subject, use);
        return new Setting(name, type, fallback, help, required, fixed, choices, names, nonNegative, standIn, incoming);
    }
}
