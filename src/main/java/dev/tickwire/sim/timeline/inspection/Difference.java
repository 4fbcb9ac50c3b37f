package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where two runs first part in what they do: events, variables, logs, outputs, errors, entities and their places. Which
 * nodes bring that about does not count.
 *
 * @param position in the new run
 */
public record Difference(RunPosition position, String before, String after) {

    static @Nullable Difference first(Replayer old, Replayer fresh, int lastTick) {
        Difference found = null;
        for (int tick = 0; tick <= lastTick && found == null; tick++) {
            int at = Arrays.mismatch(hashes(old, tick), hashes(fresh, tick));
            Cause after = at < 0 ? null : effect(fresh, tick, at);
            found = after == null
                    ? moved(old.simulation(), fresh.simulation())
                    : new Difference(after.position(), effect(old, tick, at).text(), after.text());
        }
        return found;
    }

    private static boolean isEffect(Trace step) {
        return switch (step.kind()) {
            case VARIABLE, EVENT, LOG, OUTPUT, WORLD, ERROR -> true;
            case INPUT, ENGINE, NODE, WARNING, JOINT -> false;
        };
    }

    /** Of a tick's effects, so that a huge tick takes little memory. Words alone would not do, as they cut a long value short. */
    private static int[] hashes(Replayer replayer, int tick) {
        IntStream.Builder hashes = IntStream.builder();
        replayer.play(tick, (step, cursor) -> {
            if (isEffect(step)) {
                hashes.add(Objects.hash(step.words(), Values.display(step.value())));
            }
        });
        return hashes.build().toArray();
    }

    private static Cause effect(Replayer replayer, int tick, int ordinal) {
        Cause[] found = {new Cause(RunPosition.endOf(tick), Trace.Kind.JOINT, "nothing more in this tick", null)};
        int[] seen = {0};
        replayer.play(tick, (step, cursor) -> {
            if (isEffect(step) && seen[0]++ == ordinal) {
                String words = (step.kind() == Trace.Kind.LOG ? "logged " : "") + step.words();
                found[0] = new Cause(cursor.position(), step.kind(), words, null);
            }
        });
        return found[0];
    }

    private static @Nullable Difference moved(Simulation old, Simulation fresh) {
        boolean threeD = fresh.run().program().threeD();
        for (Body body : fresh.world().bodies()) {
            String name = body.entity().name();
            Vec is = body.position();
            Vec was = old.run().entities().isInWorld(name)
                    ? old.world().body(name).position()
                    : is;
            if (!was.equals(is)) {
                RunPosition end = RunPosition.endOf(fresh.lastTick());
                return new Difference(
                        end, name + " at " + Words.of(was.toJson(threeD)), name + " at " + Words.of(is.toJson(threeD)));
            }
        }
        return null;
    }
}
