package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds steps anywhere in a run by replaying it. */
final class Search {
    private final Replayer replayer;

    Search(Replayer replayer) {
        this.replayer = replayer;
    }

    /** The first such step after a position, in its tick. */
    @Nullable
    Position nextInTick(Position after, Stop stop) {
        return next(after, after.tick(), stop, tick -> true);
    }

    /**
     * The first such step after a position, up to the end of {@code lastTick}.
     *
     * @param mayHold false for a tick that is known to have none
     */
    @Nullable
    Position next(Position after, int lastTick, Stop stop, IntPredicate mayHold) {
        Finder finder = new Finder(stop, after, Position.endOf(lastTick));
        for (int tick = after.isEnd() ? after.tick() + 1 : after.tick();
                tick <= lastTick && finder.first == null;
                tick++) {
            if (mayHold.test(tick)) {
                replayer.play(tick, finder);
            }
        }
        return finder.first;
    }

    /** The last such step before a position. It goes back a stretch between two checkpoints at a time. */
    @Nullable
    Position previous(Position before, Stop stop, IntPredicate mayHold) {
        Finder finder = new Finder(stop, Position.START, before);
        for (int last = before.tick(); last >= 0 && finder.last == null; ) {
            int first = replayer.stretchStart(last);
            IntStream.rangeClosed(first, last).filter(mayHold).forEach(tick -> replayer.play(tick, finder));
            last = first - 1;
        }
        return finder.last;
    }

    /** The step that wrote a line of the log. */
    Position of(LogLine line) {
        int[] seen = {0};
        Position found = nextInTick(
                Position.before(line.tick()),
                (step, cursor) -> LogLine.kindOf(step) != null && seen[0]++ == line.ordinal());
        return found == null ? Position.endOf(line.tick()) : found;
    }

    private static final class Finder implements Observer {
        private final Stop stop;
        private final Position after;
        private final Position before;
        private @Nullable Position first;
        private @Nullable Position last;

        Finder(Stop stop, Position after, Position before) {
            this.stop = stop;
            this.after = after;
            this.before = before;
        }

        @Override
        public void see(Trace step, Cursor cursor) {
            if (stop.at(step, cursor)) {
                Position here = cursor.position();
                if (here.compareTo(after) > 0 && here.compareTo(before) < 0) {
                    first = first == null ? here : first;
                    last = here;
                }
            }
        }
    }
}
