package dev.tickwire.sim.timeline;

import dev.tickwire.model.Arr;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.Inquiry;
import dev.tickwire.sim.timeline.replay.Checkpoints;
import dev.tickwire.sim.timeline.replay.Footage;
import dev.tickwire.sim.timeline.replay.Recording;
import dev.tickwire.sim.timeline.replay.Replayer;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.StepSearch;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run with a position in it that moves both ways. Not thread-safe. Whatever replays may throw {@link CancellationException}. */
public final class Timeline {

    /** How far past all that is recorded a step looks for its next stop: a minute. */
    private static final int LOOK_AHEAD = 3_600;

    /** How long {@link #fillIn} reads ahead in a take before the timeline is drawn again. */
    private static final long READING_NANOS = 200_000_000;

    /** By so many ticks a growing take may be ahead of what has been read, since it nearly always is by a few. */
    private static final int USUAL_LAG = 30;

    private final Scenario start;
    private final Recording recording;
    private final Replayer replayer;

    private final Moments moments;
    private Breakpoints breakpoints = new Breakpoints(List.of(), Map.of());

    private RunPosition position = RunPosition.START;

    /** The tick after which play pauses; -1 for none. */
    private int pauseTick = -1;

    /** @param mayRun asked before each tick that is run or replayed, with its number; false interrupts */
    public Timeline(Program program, Scenario inputs, IntPredicate mayRun) {
        this(program, inputs, mayRun, Checkpoints.BUDGET_BYTES);
    }

    Timeline(Program program, Scenario inputs, IntPredicate mayRun, long checkpointBytes) {

        this(() -> new Simulation(program, inputs), inputs, new Recording(inputs.steps()), mayRun, checkpointBytes);
    }

    /** Over a take of a real game. Its inputs are those that the game had, so it must be given none. */
    public Timeline(Footage footage, IntPredicate mayRun) {
        this(() -> new Replay(footage.take()), Scenario.IDLE, new Recording(footage), mayRun, Checkpoints.BUDGET_BYTES);
    }

    private Timeline(
            Supplier<Simulation> fresh,
            Scenario start,
            Recording recording,
            IntPredicate mayRun,
            long checkpointBytes) {
        this.start = start;
        this.recording = recording;
        this.replayer = new Replayer(fresh, recording, new Checkpoints(checkpointBytes), mayRun);
        this.moments = new Moments(replayer);
    }

    /** Has play pause after this tick, unless the user has taken over with an input of their own. */
    void pauseAfter(int tick) {
        pauseTick = tick;
    }

    int pauseTick() {
        return pauseTick;
    }

    /** Whether this is over a game that is still playing. */
    boolean grows() {
        Footage footage = recording.footage();
        return footage != null && footage.grows();
    }

    /** How many ticks are left to play, counting the rest of this one. */
    int ticksLeft() {
        return recording.lastTick() - position.tick() + (position.isEnd() ? 0 : 1);
    }

    /** How many ticks of a take have not been replayed yet. */
    int ticksUnread() {
        return recording.footage() == null ? 0 : recording.lastTick() - recording.horizon();
    }

    double nextTickSeconds() {
        return recording.secondsOf(position.tick() + 1);
    }

    /** That of the level in which the run starts. */
    public Program program() {
        return replayer.program();
    }

    public RunPosition position() {
        return position;
    }

    /** The run up to the position's tick, with the inputs up to {@code lastTick}. */
    public Scenario inputsUpTo(int lastTick) {
        return new Scenario(
                null,
                Math.max(0, position.tick()),
                start.seed(),
                start.physics(),
                start.variables(),
                recording.inputsUpTo(lastTick),
                Arr.EMPTY);
    }

    /** @param ofLevels those that hold in one level only, by its name */
    public void setBreakpoints(List<Breakpoint> everywhere, Map<String, List<Breakpoint>> ofLevels) {
        breakpoints = new Breakpoints(everywhere, ofLevels);
    }

    public void setFocus(Focus changed) {
        moments.setFocus(changed);
    }

    /** Questions about the run, which leave its position alone. */
    public Inquiry inquiry() {
        return new Inquiry(replayer, position);
    }

    /**
     * Goes to the end of a tick, or to a position that this run has handed out. If interrupted, it stays where it got to.
     *
     * @return false if the run ends before that
     */
    public boolean goTo(RunPosition target) {
        try {
            return record(target.tick());
        } finally {
            position = target.tick() < 0
                    ? RunPosition.START
                    : target.tick() > recording.horizon() ? RunPosition.endOf(recording.horizon()) : target;
        }
    }

    /**
     * Goes to the next or previous stop of a stride. The end of a tick that has such stops is one too.
     *
     * @return false if there is none, and the position has stayed
     */
    public boolean step(Stride stride, boolean forward) {
        RunPosition from = position;
        StepSearch stops = new StepSearch(
                replayer,
                stride::stopsAt,
                tick -> tick > recording.horizon() || stride.mayStopIn(recording.summary(tick)));
        if (stride == Stride.TICK) {
            goTo(RunPosition.endOf(from.tick() + (!forward ? -1 : from.isEnd() ? 1 : 0)));
        } else if (!forward) {
            RunPosition found = stops.previous(from);
            position = found == null
                    ? RunPosition.START
                    : found.tick() == from.tick() ? found : RunPosition.endOf(found.tick());
        } else if (from.isEnd()) {
            moveAhead(last -> stops.next(from, last));
        } else {
            position = Objects.requireNonNullElse(stops.next(from, from.tick()), RunPosition.endOf(from.tick()));
        }
        return !position.equals(from);
    }

    /** @return false if no breakpoint is hit that way, and the position has stayed */
    public boolean runToBreakpoint(boolean forward) {
        return forward ? moveAhead(last -> hits().next(position, last)) : moveIfFound(hits().previous(position));
    }

    private StepSearch hits() {
        return new StepSearch(replayer, breakpoints::isHit, breakpoints::mayBeHitIn);
    }

    /** Goes to the end of the nearest tick in which something stands out; forward, that may be one that has not run yet. */
    public boolean goToBusyTick(boolean forward) {
        return forward
                ? moveAhead(last -> firstBusy(IntStream.rangeClosed(position.tick() + 1, last)))
                : moveIfFound(firstBusy(IntStream.iterate(position.tick() - 1, tick -> tick >= 0, tick -> tick - 1)));
    }

    private @Nullable RunPosition firstBusy(IntStream ticks) {
        return ticks.filter(tick -> record(tick) && recording.summary(tick).busy())
                .mapToObj(RunPosition::endOf)
                .findFirst()
                .orElse(null);
    }

    /** Runs on until a tick is recorded, and tells whether the run lasts that long. */
    private boolean record(int tick) {
        while (recording.horizon() < Math.min(tick, recording.lastTick())) {
            replayer.seek(recording.horizon() + 1);
        }
        return tick <= recording.horizon();
    }

    /** @param search looks up to the tick that it is given; ticks that were run only for that are forgotten again */
    private boolean moveAhead(IntFunction<@Nullable RunPosition> search) {
        if (recording.footage() != null) {
            return moveIfFound(search.apply(recording.lastTick()));
        }
        int horizon = recording.horizon();
        try {
            return moveIfFound(search.apply(
                    Math.min(recording.lastTick(), Math.max(horizon, recording.lastInputTick()) + LOOK_AHEAD)));
        } finally {
            replayer.cutAfter(Math.max(horizon, position.tick()));
        }
    }

    private boolean moveIfFound(@Nullable RunPosition found) {
        position = found == null ? position : found;
        return found != null;
    }

    /** Why a breakpoint stops the run at its position, or why the run has ended there; otherwise empty. */
    public String breakReason() {
        if (ticksLeft() == 0) {
            return recording.ending();
        }
        StepSearch here = new StepSearch(
                replayer,
                (step, cursor) -> cursor.index() == position.step() && breakpoints.isHit(step, cursor),
                breakpoints::mayBeHitIn);
        boolean hit = !position.isEnd() && here.next(RunPosition.before(position.tick()), position.tick()) != null;
        return hit ? breakpoints.lastReason() : "";
    }

    /**
     * Plays to the end of this tick, or of the next if this has ended.
     *
     * @param shown whether to keep what a moment shows of it, which makes it several times slower
     * @return false if it stopped at a breakpoint or at the end of a scenario, or the run can grow no longer
     */
    public boolean playTick(boolean shown) {
        if (!position.isEnd()) {
            RunPosition hit = hits().next(position, position.tick());
            position = Objects.requireNonNullElse(hit, RunPosition.endOf(position.tick()));
            return hit == null;
        }
        int tick = position.tick() + 1;
        if (tick > recording.lastTick()) {
            return false;
        }
        if (shown) {
            moments.play(tick, breakpoints);
        } else {
            replayer.play(tick, breakpoints);
        }
        position = RunPosition.endOf(tick);
        return !(breakpoints.endTick(tick) && moveIfFound(hits().next(RunPosition.before(tick), tick)))
                && tick != pauseTick;
    }

    /** Records an input for the next tick. In the past, that starts a new future. */
    public void perform(Step step) {
        recording.addInput(startFuture(), step);
    }

    /** Has exactly these keys down from the next tick on, by pressing and releasing. In the past, that starts a new future. */
    public void hold(List<String> keys) {
        int next = startFuture();
        Set<String> down = recording.keysDown();
        down.stream()
                .filter(key -> !keys.contains(key))
                .forEach(key -> recording.addInput(next, new Step.Release(key)));
        keys.stream().filter(key -> !down.contains(key)).forEach(key -> recording.addInput(next, new Step.Press(key)));
    }

    /** Records an input after all that has run, wherever the position is, so that letting go of a key loses no future. */
    public void append(Step step) {
        // After a reset nothing is left to let go of.
        if (recording.horizon() >= 0) {
            recording.addInput(Math.max(recording.horizon() + 1, recording.lastInputTick()), step);
        }
    }

    /** Forgets what has run after the position, and gives the next tick. */
    private int startFuture() {
        pauseTick = -1;
        goTo(position.tick() < 0 ? RunPosition.endOf(0) : position);
        int next = position.tick() + 1;
        if (recording.horizon() >= next || recording.lastInputTick() > next) {
            recording.dropInputsAfter(position.tick());
            replayer.cutAfter(position.tick());
            breakpoints.cutAfter(position.tick());
            moments.cutAfter(position.tick());
        }
        return next;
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
                || breakpoints.nextToScan() <= recording.horizon()
                || ticksUnread() > (grows() ? USUAL_LAG : 0);
    }

    /** Does the work that nobody should wait for: reading some way ahead in a take, marking the ticks that hit breakpoints, and counting firings from tick 0. */
    public void fillIn() {
        for (long began = System.nanoTime(); ticksUnread() > 0 && System.nanoTime() - began < READING_NANOS; ) {
            record(recording.horizon() + 1);
        }
        for (int tick = breakpoints.nextToScan(); tick <= recording.horizon(); tick++) {
            replayer.play(tick, breakpoints);
            breakpoints.endTick(tick);
        }
        replayer.countUpTo(position.tick() - 1);
    }
}
