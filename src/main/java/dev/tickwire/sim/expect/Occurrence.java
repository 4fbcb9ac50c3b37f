package dev.tickwire.sim.expect;

import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Bus;
import dev.tickwire.sim.EntryKind.Keyed;
import dev.tickwire.sim.EntryKind.NameOf;
import dev.tickwire.sim.NameKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Expects lines of the trace: at least one, exactly {@code times}, or with {@code never}, none. Each other key that is
 * there, even with null, narrows which lines count.
 */
public sealed interface Occurrence extends Expectation {

    @Keyed(key = "event", title = "A bus event")
    record Event(
            @NameOf(NameKind.SENT_EVENT) String event,
            @NameOf(NameKind.ENTITY) @Nullable Value by,
            @NameOf(NameKind.TARGET) @Nullable Value to,
            @Nullable Value data,
            @Nullable Integer round,
            @Nullable Boolean dropped,
            @Override @Nullable Integer tick,
            @Override @Nullable Integer times,
            @Override @Nullable Boolean never)
            implements Occurrence {

        public Event {
            if (round != null && (round < 1 || round > Bus.ROUNDS + (Boolean.TRUE.equals(dropped) ? 1 : 0))) {
                throw new FormatException(
                        "round",
                        "expected 1 to " + Bus.ROUNDS + ", or " + (Bus.ROUNDS + 1) + " with \"dropped\": true");
            }
        }
    }

    @Keyed(key = "output", title = "An output of a blueprint")
    record Output(
            @NameOf(NameKind.OUTPUT) String output,
            @NameOf(NameKind.ENTITY) @Nullable String entity,
            @Nullable Value value,
            @Override @Nullable Integer tick,
            @Override @Nullable Integer times,
            @Override @Nullable Boolean never)
            implements Occurrence {}

    @Keyed(key = "log", title = "A line in the log, by its label")
    record Log(
            @NameOf(NameKind.LOG_LABEL) @Nullable Value log,
            @NameOf(NameKind.ENTITY) @Nullable String entity,
            @Nullable Value value,
            @Override @Nullable Integer tick,
            @Override @Nullable Integer times,
            @Override @Nullable Boolean never)
            implements Occurrence {}

    @Keyed(key = "level", title = "A change of level")
    record LevelChange(
            @NameOf(NameKind.LEVEL) String level,
            @Override @Nullable Integer tick,
            @Override @Nullable Integer times,
            @Override @Nullable Boolean never)
            implements Occurrence {}

    @Keyed(key = "error", title = "A script error, by a part of its message")
    record Failed(
            String error,
            @Override @Nullable Integer tick,
            @Override @Nullable Integer times,
            @Override @Nullable Boolean never)
            implements Occurrence {}

    @Nullable
    Integer times();

    @Nullable
    Boolean never();

    /** How many lines must match; negative for any number but none. */
    default int wanted() {
        return Boolean.TRUE.equals(never()) ? 0 : Objects.requireNonNullElse(times(), -1);
    }

    @Override
    default String describe() {
        Obj json = toJson();
        StringBuilder words = new StringBuilder(wanted() == 0 ? "no " : "");
        words.append(json.get("dropped").asBool(false) ? "dropped " : "");
        json.forEach((key, value) -> words.append(
                switch (key) {
                    case "entity" -> " of " + Values.display(value);
                    case "by", "to" -> " " + key + " " + Values.display(value);
                    case "data", "value" -> " with " + Comparison.quote(value);
                    case "round" -> " in round " + Values.display(value);
                    case "tick" -> (json.has("round") ? " of tick " : " in tick ") + Values.display(value);
                    case "level" -> "change to level " + Comparison.quote(value);
                    case "dropped", "times", "never" -> "";
                    default -> key + " " + Comparison.quote(value);
                }));
        return words + (wanted() > 0 ? ", " + Sightings.count(wanted()) : "");
    }
}
