package dev.tickwire.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value at a path in one of Tickwire's own formats, read strictly: a mismatch is a {@link FormatException}. */
public record Field(String path, Value value) {

    public static Field root(Value value) {
        return new Field("", value);
    }

    /** Whether there is a value here other than null. */
    public boolean isPresent() {
        return !value.isNull();
    }

    public Field get(String key) {
        return new Field(path.isEmpty() ? key : path + "." + key, object().get(key));
    }

    /** The object here; an absent one is empty. */
    public Obj object() {
        if (isPresent() && !(value instanceof Obj)) {
            throw expected("an object");
        }
        return value.asObj();
    }

    /** Refuses any other key, so that a typing slip is never silently ignored. */
    public Field allowing(String... keys) {
        List<String> known = Arrays.asList(keys);
        for (String key : object().keys()) {
            if (!known.contains(key)) {
                throw get(key).problem("unknown key; expected one of " + String.join(", ", known));
            }
        }
        return this;
    }

    /** The items of the list here; an absent one is empty. */
    public List<Field> items() {
        if (isPresent() && !(value instanceof Arr)) {
            throw expected("a list");
        }
        List<Field> items = new ArrayList<>();
        for (Value item : value.items()) {
            items.add(new Field(path + "[" + items.size() + "]", item));
        }
        return items;
    }

    public String text() {
        if (value instanceof Str text) {
            return text.value();
        }
        throw expected("text");
    }

    public String text(String fallback) {
        return isPresent() ? text() : fallback;
    }

    public @Nullable String optionalText() {
        return isPresent() ? text() : null;
    }

    public double number() {
        if (value instanceof Num number) {
            return number.value();
        }
        throw expected("a number");
    }

    /** A whole number, at least {@code least}. */
    public int whole(int least) {
        double number = value.asNumber(Double.NaN);
        if (number < least || number != (int) number) {
            throw expected("a whole number from " + least + " to " + Integer.MAX_VALUE);
        }
        return (int) number;
    }

    public boolean bool(boolean fallback) {
        if (isPresent() && !(value instanceof Bool)) {
            throw expected("true or false");
        }
        return value.asBool(fallback);
    }

    /** Refuses a file whose {@code version}, 1 where absent, is later than {@code newest}. */
    public void requireVersion(int newest) {
        Field version = get("version");
        if (version.isPresent() && version.whole(1) > newest) {
            throw version.problem("written by a newer Tickwire; this one reads version " + newest);
        }
    }

    public FormatException expected(String what) {
        return problem("expected " + what + ", found " + Values.describe(value));
    }

    public FormatException problem(String problem) {
        return new FormatException(path, problem);
    }
}
