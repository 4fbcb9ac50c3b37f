package dev.tickwire.sim.expect;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.sim.EntryKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows the trace for one {@link Occurrence}, and keeps just enough of it to explain a failure. */
final class Sightings {

    /** The kinds of line that can be expected, each with the field that names one. */
    static final Map<String, String> NAME_FIELDS =
            Map.of("event", "name", "output", "name", "log", "label", "error", "message", "level", "name");

    private static final int MOST_NEAR_MISSES = 3;

    private final Occurrence expected;
    private final String kind;
    private final Value name;
    private final Obj details;
    private final List<Obj> nearMisses = new ArrayList<>();
    private int missed;
    private int matched;
    private @Nullable Obj firstTooMany;

    Sightings(Occurrence expected) {
        this.expected = expected;
        Obj json = expected.toJson();
        kind = json.key(0);
        name = json.value(0);
        Obj asked = json.without(kind).without("times").without("never");
        // A dropped event did not happen, unless the expectation asks for one.
        details = expected instanceof Occurrence.Event && !asked.has("dropped")
                ? asked.with("dropped", Bool.FALSE)
                : asked;
    }

    /** The expectation that exactly this line meets. Its kind must be among {@link #NAME_FIELDS}. */
    static Expectation exactly(Obj line) {
        String kind = line.get("kind").asText("");
        Obj json = Obj.of(kind, nameIn(line));
        for (EntryKind.EntryKey key : EntryKind.among(Expectation.KINDS, json).keys()) {
            Value value = line.get(key.name());
            boolean usual = value.isNull() || (key.name().equals("dropped") && value == Bool.FALSE);
            json = usual ? json : json.with(key.name(), Comparison.rounded(value));
        }
        return Expectation.read(json);
    }

    static Value nameIn(Obj line) {
        return line.get(NAME_FIELDS.getOrDefault(line.get("kind").asText(""), ""));
    }

    /** Whether the line matches. An error's name is any part of its message. */
    boolean see(Obj line) {
        boolean concerns = kind.equals(line.get("kind").asText())
                && (expected instanceof Occurrence.Failed failed
                        ? nameIn(line).asText("").contains(failed.error())
                        : nameIn(line).equals(name));
        if (concerns && details.keys().stream().allMatch(key -> Comparison.matches(details.get(key), line.get(key)))) {
            if (matched++ == expected.wanted()) {
                firstTooMany = line;
            }
            return true;
        }
        if (concerns && missed++ < MOST_NEAR_MISSES) {
            nearMisses.add(line);
        }
        return false;
    }

    Optional<Failure> failure(int lastTick) {
        if (firstTooMany != null) {
            String actual = expected.wanted() == 0 ? exactly(firstTooMany).describe() : "it happened " + count(matched);
            return Optional.of(new Failure(tickOf(firstTooMany), expected.describe(), actual));
        }
        if (matched >= Math.abs(expected.wanted())) {
            return Optional.empty();
        }
        String others =
                nearMisses.stream().map(line -> exactly(line).describe()).collect(Collectors.joining("; "))
                        + (missed > MOST_NEAR_MISSES ? "; and " + (missed - MOST_NEAR_MISSES) + " more" : "");
        String actual = matched > 0 ? "it happened " + count(matched) : missed > 0 ? others : "it never happened";
        int tick = Objects.requireNonNullElse(
                expected.tick(), nearMisses.isEmpty() ? lastTick : tickOf(nearMisses.get(0)));
        return Optional.of(new Failure(tick, expected.describe(), actual));
    }

    private static int tickOf(Obj line) {
        return (int) line.get("tick").asNumber(0);
    }

    static String count(int times) {
        return times == 1 ? "once" : times + " times";
    }
}
