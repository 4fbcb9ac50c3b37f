package dev.tickwire.json;

import dev.tickwire.model.Str;
import dev.tickwire.model.Value;

/** JSON text to values and back. To change an existing file and keep its formatting, use {@link JsonSource}. */
public final class Json {
    /** How deeply lists and objects may nest. */
    public static final int DEEPEST = 200;

    private Json() {}

    /**
     * Reads what {@code JSON.parse} reads, and a byte order mark. Of two members with one key, the last value wins.
     *
     * @throws JsonException with the place and the cause
     */
    public static Value parse(String text) {
        return JsonSource.parse(text).value();
    }

    /** One line without spaces, as {@code JSON.stringify} gives. An entity is written {@code {"$entity": NAME}}. */
    public static String compact(Value value) {
        return new JsonWriter(Style.COMPACT).text(value);
    }

    /** The text as a string of JSON or JavaScript. */
    public static String quote(String text) {
        return compact(new Str(text));
    }

    /** One line with spaces, for people to read. */
    public static String inline(Value value) {
        return new JsonWriter(Style.INLINE).text(value);
    }

    /** Indented by two spaces, with each small object or list on one line. It has no final line end. */
    public static String pretty(Value value) {
        return new JsonWriter(Style.PRETTY).text(value);
    }
}
