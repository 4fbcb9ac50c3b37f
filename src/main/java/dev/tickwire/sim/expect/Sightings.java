package dev.tickwire.sim.expect;

import dev.tickwire.model.Obj;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Follows the trace for one {@link Happening}, and keeps just enough of it to explain a failure. */
final class Sightings {

    private static final int MOST_NEAR_MISSES = 3;

    private final Happening expected;
    private final List<Obj> nearMisses = new ArrayList<>();
    private int missed;
    private int matched;
    private @Nullable Obj firstTooMany;

    Sightings(Happening expected) {
        this.expected = expected;
    }

    /** Whether the line matches. */
    boolean see(Obj line) {
        if (expected.matches(line)) {
            if (matched++ == expected.times()) {
                firstTooMany = line;
            }
            return true;
        }
        if (expected.concerns(line) && missed++ < MOST_NEAR_MISSES) {
            nearMisses.add(line);
        }
        return false;
    }

    Optional<Failure> failure(int lastTick) {
        if (firstTooMany != null) {
            String actual = expected.times() == 0 ? describe(firstTooMany) : "it happened " + Happening.count(matched);
            return Optional.of(new Failure(tickOf(firstTooMany, lastTick), expected.describe(), actual));
        }
        if (matched >= Math.abs(expected.times())) {
            return Optional.empty();
        }
        String others = nearMisses.stream().map(Sightings::describe).collect(Collectors.joining("; "))
                + (missed > MOST_NEAR_MISSES ? "; and " + (missed - MOST_NEAR_MISSES) + " more" : "");
        String actual =
                matched > 0 ? "it happened " + Happening.count(matched) : missed > 0 ? others : "it never happened";
        int tick = tickOf(expected.json(), nearMisses.isEmpty() ? lastTick : tickOf(nearMisses.get(0), lastTick));
        return Optional.of(new Failure(tick, expected.describe(), actual));
    }

    private static int tickOf(Obj json, int fallback) {
        return (int) json.get("tick").asNumber(fallback);
    }

    private static String describe(Obj line) {
        return Objects.requireNonNull(Happening.of(line)).describe();
    }
}
