package dev.tickwire.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value, or one of the two things that only a run has: an entity, or a value of the game's that we cannot read.
 *
 * <p>{@code equals} is exact, key order included, because order is part of a level's program.
 */
public sealed interface Value permits Null, Bool, Num, Str, Arr, Obj, EntityRef, Opaque {

    static Value of(@Nullable String text) {
        return text == null ? Null.NULL : new Str(text);
    }

    static Num of(double number) {
        return new Num(number);
    }

    static Bool of(boolean truth) {
        return truth ? Bool.TRUE : Bool.FALSE;
    }

    default boolean isNull() {
        return this == Null.NULL;
    }

    /** The member called {@code key}; JSON null where there is none, or where this is no object. */
    default Value get(String key) {
        return Null.NULL;
    }

    /** The items of a list; none for anything else. */
    default List<Value> items() {
        return List.of();
    }

    /** This if it is an object, else the empty one. */
    default Obj asObj() {
        return Obj.EMPTY;
    }

    default @Nullable String asText() {
        return this instanceof Str text ? text.value() : null;
    }

    default String asText(String fallback) {
        return this instanceof Str text ? text.value() : fallback;
    }

    default double asNumber(double fallback) {
        return this instanceof Num number ? number.value() : fallback;
    }

    default boolean asBool(boolean fallback) {
        return this instanceof Bool ? this == Bool.TRUE : fallback;
    }
}
