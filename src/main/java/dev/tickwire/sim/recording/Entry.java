package dev.tickwire.sim.recording;

import dev.tickwire.model.Bool;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Cue;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entry of a recorded tick. Each method reads the next of its arguments, and throws a {@link FormatException} if that is of another kind. */
public final class Entry {
    private static final Map<String, Cue> CUES =
            Arrays.stream(Cue.values()).collect(Collectors.toMap(Cue::word, cue -> cue));

    private final Cue cue;
    private final List<Value> parts;
    private int next = 1;

    public Entry(Value json) {
        Cue known = cueOf(json);
        if (known == null) {
            throw FormatException.expected(
                    "", "an entry", json.items().isEmpty() ? json : json.items().get(0));
        }
        cue = known;
        parts = json.items();
    }

    /** Null if it is no entry. */
    public static @Nullable Cue cueOf(Value json) {
        return json.items().isEmpty() ? null : CUES.get(json.items().get(0).asText(""));
    }

    public Cue cue() {
        return cue;
    }

    public Value value() {
        if (next == parts.size()) {
            throw new FormatException(cue.word(), "the entry is too short");
        }
        return parts.get(next++);
    }

    public double number() {
        return as(Num.class, "a number").value();
    }

    public int index() {
        return (int) number();
    }

    public boolean flag() {
        return as(Bool.class, "true or false") == Bool.TRUE;
    }

    public String text() {
        return as(Str.class, "text").value();
    }

    public @Nullable String optionalText() {
        return value().asText();
    }

    public Vec vector() {
        return new Vec(number(), number(), number());
    }

    public Rotation rotation() {
        return new Rotation(vector(), number());
    }

    private <T extends Value> T as(Class<T> kind, String what) {
        Value value = value();
        if (!kind.isInstance(value)) {
            throw FormatException.expected(cue.word(), what, value);
        }
        return kind.cast(value);
    }
}
