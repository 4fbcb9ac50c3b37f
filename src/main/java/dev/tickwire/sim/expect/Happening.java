package dev.tickwire.sim.expect;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expects lines of the trace: at least one, exactly {@code times}, or with {@code never}, none. */
public record Happening(Kind kind, @Override Obj json) implements Expectation {

    /** The kinds of line, with the field that names one and the others that can be asked for. */
    public enum Kind {
        EVENT("event", "name", List.of("by", "to", "data", "round", "dropped")),
        OUTPUT("output", "name", List.of("entity", "value")),
        LOG("log", "label", List.of("entity", "value")),
        ERROR("error", "message", List.of());

        private final String key;
        private final String nameField;

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
        private final List<String> details;

        Kind(String key, String nameField, List<String> details) {
            this.key = key;
            this.nameField = nameField;
            this.details = details;
        }

        String key() {
            return key;
        }
    }

    static Happening read(Kind kind, Field item) {
        item.allowing(Stream.concat(Stream.of(kind.key, "tick", "times", "never"), kind.details.stream())
                .toArray(String[]::new));
        if (kind != Kind.LOG) {
            item.get(kind.key).text();
        }
        item.get("dropped").bool(false);
        if (item.get("times").isPresent()
                && item.get("times").whole(0) > 0
                && item.get("never").bool(false)) {
            throw item.problem("never and times contradict each other");
        }
        item.get("never").bool(false);
        return new Happening(kind, item.object());
    }

    /** The expectation that exactly this line of the trace meets; null for a kind that cannot be expected. */
    static @Nullable Happening of(Obj line) {
        for (Kind kind : Kind.values()) {
            if (kind.key.equals(line.get("kind").asText())) {
                Obj json = Obj.of(kind.key, line.get(kind.nameField));
                for (String detail : kind.details) {
                    Value value = line.get(detail);
                    boolean usual = value.isNull() || (detail.equals("dropped") && value == Bool.FALSE);
                    json = usual ? json : json.with(detail, Comparison.rounded(value));
                }
                return new Happening(kind, json.with("tick", line.get("tick")));
            }
        }
        return null;
    }

    public static Happening never(String event) {
        return new Happening(Kind.EVENT, Obj.EMPTY.with("event", event).with("never", Bool.TRUE));
    }

    /** The same, in whichever tick and round it happens. */
    public Happening atAnyTime() {
        return new Happening(kind, json.without("tick").without("round"));
    }

    /** How many lines must match; negative for any number but none. */
    int times() {
        return json.get("never").asBool(false) ? 0 : (int) json.get("times").asNumber(-1);
    }

    /** Whether a line is of this kind and name, whatever its details. An error's name is any part of its message. */
    boolean concerns(Obj line) {
        Value name = line.get(kind.nameField);
        return kind.key.equals(line.get("kind").asText())
                && (kind == Kind.ERROR
                        ? name.asText("").contains(json.get(kind.key).asText(""))
                        : name.equals(json.get(kind.key)));
    }

    /** A dropped event did not happen, unless the expectation asks for one. */
    boolean matches(Obj line) {
        return concerns(line)
                && line.get("dropped").asBool(false) == json.get("dropped").asBool(false)
                && (json.get("tick").isNull() || Values.same(json.get("tick"), line.get("tick")))
                && kind.details.stream()
                        .allMatch(key -> !json.has(key) || Comparison.matches(json.get(key), line.get(key)));
    }

    @Override
    public String describe() {
        StringBuilder words = new StringBuilder(times() == 0 ? "no " : "");
        words.append(json.get("dropped").asBool(false) ? "dropped " : "");
        words.append(kind.key).append(' ').append(Comparison.quote(json.get(kind.key)));
        for (String key : List.of("entity", "by", "to")) {
            if (json.has(key)) {
                words.append(key.equals("entity") ? " of " : " " + key + " ")
                        .append(Values.display(Values.decode(json.get(key))));
            }
        }
        for (String key : List.of("data", "value")) {
            if (json.has(key)) {
                words.append(" with ").append(Comparison.quote(json.get(key)));
            }
        }
        for (String key : List.of("round", "tick")) {
            if (json.has(key)) {
                words.append(key.equals("tick") && json.has("round") ? " of " : " in ")
                        .append(key)
                        .append(' ')
                        .append(Values.display(json.get(key)));
            }
        }
        return words + (times() > 0 ? ", " + count(times()) : "");
    }

    static String count(int times) {
        return times == 1 ? "once" : times + " times";
    }
}
