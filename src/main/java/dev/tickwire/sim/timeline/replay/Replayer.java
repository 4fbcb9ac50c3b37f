package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.timeline.replay.Checkpoints.Checkpoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Runs any tick of a recording, for the first time or again, and keeps the tally of one behaviour as it goes. */
public final class Replayer {

    private final Program first;
    private final Scenario start;
    private final Recording recording;
    private final Checkpoints checkpoints;
    private final IntPredicate mayRun;
    private Simulation simulation;
    private @Nullable Instance counted;

    /** Null if nothing is counted, or the last tick ran without counting. */
    private @Nullable Tally tally;

    private long nanosSinceCheckpoint;

    /** @param mayRun asked before each tick, with its number; false throws {@link CancellationException} */
    public Replayer(Program first, Scenario start, Recording recording, Checkpoints checkpoints, IntPredicate mayRun) {

        this.first = first;
        this.start = start;
        this.recording = recording;
        this.checkpoints = checkpoints;
        this.mayRun = mayRun;
        this.simulation = new Simulation(first, start);
    }

    /** That of the level in which the run starts. */
    public Program program() {
        return first;
    }

    /** That of the level which the run is in at a position. */
    public Program programAt(RunPosition position) {
        Program[] found = {first};
        if (position.tick() >= 0) {
            play(
                    position.tick(),
                    (step, cursor) -> found[0] = cursor.index() == position.step() ? cursor.program() : found[0]);
        }
        return position.isEnd() && position.tick() >= 0 ? simulation.program() : found[0];
    }

    public Recording recording() {
        return recording;
    }

    /** As the last tick that ran has left it. */
    public Simulation simulation() {
        return simulation;
    }

    public int lastTick() {
        return simulation.lastTick();
    }

    /** Runs a tick for these observers. */
    public void play(int tick, Observer... observers) {
        seek(tick - 1);
        runNext(false, observers);
    }

    /** The same, and adds it to the tally. */
    public void playCounting(int tick, Observer... observers) {
        seek(tick - 1, true);
        runNext(true, observers);
    }

    public void seek(int tick) {
        seek(tick, false);
    }

    /** Goes to the end of a tick, and keeps the tally whole if that costs no longer way. */
    private void seek(int tick, boolean counting) {
        Checkpoint floor = lastTick() == tick ? null : checkpoints.floor(tick, false);
        if (lastTick() > tick || (floor != null && floor.tick() > lastTick())) {
            restore(floor);
        }
        while (lastTick() < tick) {
            runNext(counting && isCounted() && lastTick() < recording.horizon());
        }
    }

    /** Makes sure of a checkpoint at the end of a tick, so that the next can be replayed again and again at little cost. */
    public void pin(int tick) {
        seek(Math.max(-1, tick), true);
        if (tick >= 0) {
            checkpoint();
        }
    }

    /** The first tick of the stretch that leads to this one with no checkpoint between. */
    int stretchStart(int tick) {
        Checkpoint floor = checkpoints.floor(tick - 1, false);
        return floor == null ? 0 : floor.tick() + 1;
    }

    /** Counts that instance's behaviour from now on, and tells whether that is a change. */
    public boolean count(@Nullable Instance instance) {
        boolean changed = instance == null ? counted != null : !instance.sharesBehaviourWith(counted);
        if (changed) {
            counted = instance;
            tally = null;
            checkpoints.dropTallies();
        }
        return changed;
    }

    /** A copy of the tally as it is now, even in mid-tick. */
    public @Nullable Tally tally() {
        return tally == null ? null : tally.copy();
    }

    private boolean isCounted() {
        return counted != null && (lastTick() < 0 || (tally != null && tally.isWhole()));
    }

    /** Makes the tally whole at the end of a tick. What is done before an interruption is kept. */
    public void countUpTo(int tick) {
        if (counted == null) {
            return;
        }
        Checkpoint floor = checkpoints.floor(tick, true);
        if (!isCounted() || lastTick() > tick || (floor != null && floor.tick() > lastTick())) {
            restore(floor);
        }
        while (lastTick() < tick) {
            runNext(true);
        }
    }

    /** Forgets the ticks after this one. */
    public void cutAfter(int tick) {
        checkpoints.dropAfter(tick);
        recording.dropTicksAfter(tick);
        if (lastTick() > tick) {
            restore(checkpoints.floor(tick, false));
        }
    }

    private void restore(@Nullable Checkpoint checkpoint) {
        nanosSinceCheckpoint = 0;
        tally = checkpoint == null || checkpoint.tally() == null
                ? null
                : checkpoint.tally().copy();
        if (checkpoint == null) {
            simulation = new Simulation(first, start);
        } else {
            simulation.restore(checkpoint.state());
        }
    }

    private void runNext(boolean counting, Observer... extra) {
        int tick = lastTick() + 1;
        if (!mayRun.test(tick)) {
            throw new CancellationException();
        }
        boolean isNew = tick > recording.horizon();
        List<Observer> observers = new ArrayList<>(extra.length + 2);
        tally = !counting || counted == null ? null : tally == null ? new Tally(counted, tick) : tally;
        if (tally != null) {
            observers.add(tally);
        }
        if (isNew) {
            observers.add(recording);
        }
        Collections.addAll(observers, extra);

        long began = System.nanoTime();

        Cursor cursor = new Cursor(simulation, observers);
        simulation.tick(recording.inputsAt(tick), cursor);
        nanosSinceCheckpoint += System.nanoTime() - began;
        if (isNew) {
            recording.endTick(cursor);
        }
        if (checkpoints.isDue(tick, nanosSinceCheckpoint)) {
            checkpoint();
        }
    }

    private void checkpoint() {
        nanosSinceCheckpoint = 0;
        checkpoints.keep(simulation, isCounted() ? tally : null);
    }
}
