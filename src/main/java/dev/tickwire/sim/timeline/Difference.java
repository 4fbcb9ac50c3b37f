package dev.tickwire.sim.timeline;

import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.Simulation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where two runs first part in what they do: events, variables, logs, outputs, errors, entities and their places. Which
 * nodes bring that about does not count.
 *
 * @param position in the new run
 */
public record Difference(Position position, String before, String after) {
    private static final String NOTHING = "nothing more in this tick";

    /** The hashes of a tick's effects, so that a huge tick takes little memory. */
    private static final class Effects implements Observer {
        private int[] hashes = new int[16];
        private int count;

        @Override
        public void see(Trace step, Cursor cursor) {
            if (isEffect(step)) {
                hashes = count == hashes.length ? Arrays.copyOf(hashes, 2 * count) : hashes;
                // Words cut a long value short.
                hashes[count++] = step.words(cursor).hashCode() * 31
                        + Values.display(step.value()).hashCode();
            }
        }
    }

    private static boolean isEffect(Trace step) {
        return switch (step.kind()) {
            case VARIABLE, EVENT, LOG, OUTPUT, WORLD, ERROR -> true;
            case INPUT, ENGINE, NODE, WARNING, JOINT -> false;
        };
    }

    static @Nullable Difference first(Replayer old, Replayer fresh, int lastTick) {
        for (int tick = 0; tick <= lastTick; tick++) {
            Effects was = new Effects();
            Effects is = new Effects();
            old.play(tick, was);
            fresh.play(tick, is);
            int at = Arrays.mismatch(was.hashes, 0, was.count, is.hashes, 0, is.count);
            if (at >= 0) {
                Cause after = effect(fresh, tick, at);
                return new Difference(after.position(), effect(old, tick, at).text(), after.text());
            }
            Difference moved = moved(old.simulation(), fresh.simulation());
            if (moved != null) {
                return moved;
            }
        }
        return null;
    }

    private static Cause effect(Replayer replayer, int tick, int ordinal) {
        Cause[] found = {Cause.remark(Position.endOf(tick), NOTHING)};
        int[] seen = {0};
        replayer.play(tick, (step, cursor) -> {
            if (isEffect(step) && seen[0]++ == ordinal) {
                found[0] = new Cause(
                        cursor.position(),
                        Cause.Kind.EVENT,
                        (step.kind() == Trace.Kind.LOG ? "logged " : "") + step.words(cursor),
                        null);
            }
        });
        return found[0];
    }

    private static @Nullable Difference moved(Simulation old, Simulation fresh) {
        for (Body body : fresh.world().bodies()) {
            String name = body.entity().name();
            Vec was = old.run().entities().isInWorld(name)
                    ? old.world().body(name).position()
                    : body.position();
            if (!was.equals(body.position())) {
                boolean threeD = fresh.run().program().threeD();
                return new Difference(
                        Position.endOf(fresh.lastTick()),
                        name + " at " + Words.of(was.toJson(threeD)),
                        name + " at " + Words.of(body.position().toJson(threeD)));
            }
        }
        return null;
    }
}
