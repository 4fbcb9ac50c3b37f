package dev.tickwire.sim.timeline;

import dev.tickwire.model.Arr;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A run with a position in it that moves both ways. Not thread-safe. Whatever replays may throw {@link Interrupted}. */
public final class Timeline {
    /** Six hours of play. */
    public static final int LAST_TICK = 6 * 60 * 60 * 60;

    /** How far past all that is recorded a step looks for its next stop: a minute. */
    static final int LOOK_AHEAD = 3_600;

    private final Program program;
    private final int seed;
    private final Recording recording;
    private final Replayer replayer;
    private final Search search;
    private final Moments moments;
    private Breakpoints breakpoints = new Breakpoints(List.of());

    private Position position = Position.START;

    /** @param mayRun asked before each tick that is run or replayed, with its number; false interrupts */
    public Timeline(Program program, Scenario inputs, IntPredicate mayRun) {
        this(program, inputs, mayRun, new Checkpoints());
    }

    Timeline(Program program, Scenario inputs, IntPredicate mayRun, Checkpoints checkpoints) {
        this.program = program;
        this.seed = inputs.seed();
        this.recording = new Recording(inputs.steps());
        this.replayer = new Replayer(program, seed, recording, checkpoints, mayRun);
        this.search = new Search(replayer);
        this.moments = new Moments(program, recording, replayer);
    }

    public Program program() {
        return program;
    }

    public Position position() {
        return position;
    }

    /** The run up to the position's tick. */
    public Scenario inputsSoFar() {
        return scenarioOf(recording.inputs().headMap(position.tick(), true));
    }

    /** The same with the inputs of later ticks too. */
    Scenario inputs() {
        return scenarioOf(recording.inputs());
    }

    private Scenario scenarioOf(Map<Integer, List<Step>> steps) {
        return new Scenario(null, Math.max(0, position.tick()), seed, new TreeMap<>(steps), Arr.EMPTY);
    }

    public void setBreakpoints(List<Breakpoint> all) {
        breakpoints = new Breakpoints(all);
    }

    public void setFocus(Focus changed) {
        moments.setFocus(changed);
    }

    /** Questions about the run, which leave its position alone. */
    public Inquiry inquiry() {
        return new Inquiry(replayer, recording, position);
    }

    /** Goes to the end of a tick, or to a position that this run has handed out. If interrupted, it stays where it got to. */
    public void goTo(Position target) {
        Position within =
                target.tick() < 0 ? Position.START : target.tick() > LAST_TICK ? Position.endOf(LAST_TICK) : target;
        try {
            if (within.tick() > recording.horizon()) {
                replayer.seek(within.tick());
            }
        } finally {
            position = within.tick() > recording.horizon() ? Position.endOf(recording.horizon()) : within;
        }
    }

    public void goTo(LogLine line) {
        goTo(search.of(line));
    }

    /**
     * Goes to the next or previous stop of a stride. The end of a tick that has such stops is one too.
     *
     * @return false if there is none, and the position has stayed
     */
    public boolean step(Stride stride, boolean forward) {
        Position from = position;
        IntPredicate mayHold = tick -> tick > recording.horizon() || stride.mayStopIn(recording.summary(tick));
        if (stride == Stride.TICK) {
            goTo(Position.endOf(from.tick() + (!forward ? -1 : from.isEnd() ? 1 : 0)));
        } else if (!forward) {
            Position found = search.previous(from, stride::stopsAt, mayHold);
            position =
                    found == null ? Position.START : found.tick() == from.tick() ? found : Position.endOf(found.tick());
        } else if (from.isEnd()) {
            moveIfFound(findAhead(stride::stopsAt, mayHold));
        } else {
            position =
                    Objects.requireNonNullElse(search.nextInTick(from, stride::stopsAt), Position.endOf(from.tick()));
        }
        return !position.equals(from);
    }

    /** @return false if no breakpoint is hit that way, and the position has stayed */
    public boolean runToBreakpoint(boolean forward) {
        return !breakpoints.isEmpty()
                && moveIfFound(
                        forward
                                ? findAhead(breakpoints, breakpoints::mayBeHitIn)
                                : search.previous(position, breakpoints, breakpoints::mayBeHitIn));
    }

    /** Goes to the end of the nearest tick in which something stands out; forward, that may be one that has not run yet. */
    public boolean goToBusyTick(boolean forward) {
        int horizon = recording.horizon();
        int direction = forward ? 1 : -1;
        for (int tick = position.tick() + direction; tick >= 0 && tick <= lookAheadLimit(horizon); tick += direction) {
            if (tick > recording.horizon()) {
                replayer.seek(tick);
            }
            if (recording.summary(tick).busy()) {
                return moveIfFound(Position.endOf(tick));
            }
        }
        replayer.cutAfter(horizon);
        return false;
    }

    private int lookAheadLimit(int horizon) {

        return Math.min(LAST_TICK, Math.max(horizon, recording.lastInputTick()) + LOOK_AHEAD);
    }

    /** Why a breakpoint stops the run at its position; empty if none does. */
    public String breakReason() {
        if (position.isEnd() || breakpoints.isEmpty()) {
            return "";
        }
        Position hit = search.nextInTick(
                Position.before(position.tick()),
                (step, cursor) -> cursor.index() == position.step() && breakpoints.at(step, cursor));
        return hit == null ? "" : breakpoints.lastReason(program);
    }

    private boolean moveIfFound(@Nullable Position found) {
        position = found == null ? position : found;
        return found != null;
    }

    /** Ticks that were run only to look into them are forgotten again. */
    private @Nullable Position findAhead(Stop stop, IntPredicate mayHold) {
        int horizon = recording.horizon();
        Position found = null;
        try {
            found = search.next(position, lookAheadLimit(horizon), stop, mayHold);
            return found;
        } finally {
            if (found == null) {
                replayer.cutAfter(horizon);
            }
        }
    }

    /**
     * Plays to the end of this tick, or of the next if this has ended.
     *
     * @param shown whether to keep what a moment shows of it, which makes it several times slower
     * @return false if it stopped at a breakpoint, or the run can grow no longer
     */
    public boolean playTick(boolean shown) {
        if (!position.isEnd()) {
            Position hit = breakpoints.isEmpty() ? null : search.nextInTick(position, breakpoints);
            position = Objects.requireNonNullElse(hit, Position.endOf(position.tick()));
            return hit == null;
        }
        int tick = position.tick() + 1;
        if (tick > LAST_TICK) {
            return false;
        }
        if (shown) {
            moments.play(tick, breakpoints);
        } else {
            replayer.play(tick, breakpoints);
        }
        breakpoints.endTick(tick);
        position = Position.endOf(tick);
        return !(breakpoints.wasHitIn(tick) && moveIfFound(search.nextInTick(Position.before(tick), breakpoints)));
    }

    /** Records an input for the next tick. In the past, that starts a new future. */
    public void perform(Step step) {
        goTo(position.tick() < 0 ? Position.endOf(0) : position);
        int next = position.tick() + 1;
        if (recording.horizon() >= next || recording.lastInputTick() > next) {
            dropFuture();
        }
        recording.addInput(next, step);
    }

    /** Forgets all ticks and inputs after the position's tick. */
    private void dropFuture() {
        recording.dropInputsAfter(position.tick());
        replayer.cutAfter(position.tick());
        breakpoints.cutAfter(position.tick());
        moments.cutAfter(position.tick());
    }

    /** The moment at the position. Its tally may not be whole until {@link #fillIn} has finished. */
    public Moment moment() {
        return moments.at(position, breakpoints.hitTicks());
    }

    /** The moment after {@link #playTick}, without a replay. */
    public Moment momentInPlay() {
        return moments.inPlay(position, breakpoints.hitTicks());
    }

    /** Whether a moment lacks something that {@link #fillIn} would add. */
    public boolean isIncomplete(Moment moment) {
        return (moment.tally() != null && !moment.tally().isWhole())
                || (!breakpoints.isEmpty() && breakpoints.scanned() < recording.horizon());
    }

    /**
     * Does some of the work that nobody should wait for: marking the ticks that hit breakpoints, and counting firings from
     * tick 0.
     *
     * @return whether it has finished
     */
    public boolean fillIn(BooleanSupplier goOn) {
        while (!breakpoints.isEmpty() && breakpoints.scanned() < recording.horizon()) {
            if (!goOn.getAsBoolean()) {
                return false;
            }
            replayer.play(breakpoints.scanned() + 1, breakpoints);
            breakpoints.endTick(breakpoints.scanned() + 1);
        }
        return replayer.countUpTo(Math.max(-1, position.tick() - 1), goOn);
    }
}
