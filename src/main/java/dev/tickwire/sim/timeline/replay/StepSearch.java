package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Trace;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds steps anywhere in a run by replaying it.
 *
 * @param mayHold false for a tick that is known to have none, so that it is passed over
 */
public record StepSearch(Replayer replayer, BiPredicate<Trace, Cursor> isSought, IntPredicate mayHold) {

    /** The first such step after a position, up to the end of {@code lastTick}. */
    public @Nullable RunPosition next(RunPosition after, int lastTick) {
        RunPosition found = null;
        for (int tick = after.isEnd() ? after.tick() + 1 : after.tick();
                tick <= Math.min(lastTick, replayer.recording().lastTick()) && found == null;
                tick++) {
            found = pick(tick, (first, here) -> first == null && here.compareTo(after) > 0);
        }
        return found;
    }

    /** The last such step before a position. It goes back a stretch between two checkpoints at a time. */
    public @Nullable RunPosition previous(RunPosition before) {
        RunPosition found = null;
        for (int last = before.tick(); last >= 0 && found == null; ) {
            int first = replayer.stretchStart(last);
            for (int tick = first; tick <= last; tick++) {
                RunPosition inTick = pick(tick, (earlier, here) -> here.compareTo(before) < 0);
                found = inTick == null ? found : inTick;
            }
            last = first - 1;
        }
        return found;
    }

    /** @param replaces whether a sought step is to be picked in place of the one so far */
    private @Nullable RunPosition pick(int tick, BiPredicate<@Nullable RunPosition, RunPosition> replaces) {
        AtomicReference<@Nullable RunPosition> picked = new AtomicReference<>();
        if (mayHold.test(tick)) {
            replayer.play(tick, (step, cursor) -> {
                if (isSought.test(step, cursor) && replaces.test(picked.get(), cursor.position())) {
                    picked.set(cursor.position());
                }
            });
        }
        return picked.get();
    }
}
