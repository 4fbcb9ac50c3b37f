package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.plan.Program;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Reads from a run all that is on show at a position. It keeps the last tick's outline, which steps within that tick share. */
final class Moments {
    private final Program program;
    private final Recording recording;
    private final Replayer replayer;
    private Focus focus = Focus.NONE;
    private Outline outline = Outline.NONE;

    /** Where {@link #play} has left the run, until another position is read. */
    private @Nullable Position playedTo;

    Moments(Program program, Recording recording, Replayer replayer) {
        this.program = program;
        this.recording = recording;
        this.replayer = replayer;
    }

    void setFocus(Focus changed) {
        focus = changed;
    }

    /** Plays a tick, and keeps what a moment shows of it. A tick in which little happened leaves the last outline on show. */
    void play(int tick, Observer observer) {
        OutlineBuilder builder = new OutlineBuilder(tick, recording.departures);
        replayer.playCounting(tick, observer, builder);
        Outline built = builder.build();
        outline = built.stages().isEmpty() || (built.isRoutine() && !outline.isRoutine()) ? outline : built;
        playedTo = Position.endOf(tick);
    }

    void cutAfter(int tick) {
        outline = outline.tick() > tick ? Outline.NONE : outline;
    }

    /** @param hits the ticks in which a breakpoint is known to be hit */
    Moment at(Position position, BitSet hits) {
        Snapshot snapshot = read(position);
        if (replayer.count(snapshot.instance)) {
            snapshot = read(position);
        }
        return momentOf(position, snapshot, hits);
    }

    /** The same without a replay, if the position is where {@link #play} has left the run. */
    Moment inPlay(Position position, BitSet hits) {
        if (!position.isEnd() || replayer.lastTick() != position.tick() || position.tick() < 0) {
            return at(position, hits);
        }
        Snapshot snapshot = new Snapshot(replayer, position, focus);
        snapshot.readEnd();
        snapshot.tally = replayer.count(snapshot.instance) ? null : snapshot.tally;
        return momentOf(position, snapshot, hits);
    }

    private Snapshot read(Position position) {
        Snapshot snapshot = new Snapshot(replayer, position, focus);
        int tick = position.tick();
        // A pause leaves on show the events that the user paused to look at.
        boolean keepsOutline = position.equals(playedTo)
                && outline.tick() < tick
                && !outline.stages().isEmpty();
        playedTo = keepsOutline ? playedTo : null;
        if (tick < 0) {
            outline = Outline.NONE;
            snapshot.readUnloaded(program);
            return snapshot;
        }
        replayer.pin(tick - 1);
        if (keepsOutline || outline.tick() == tick) {
            replayer.playCounting(tick, snapshot);
        } else {
            OutlineBuilder builder = new OutlineBuilder(tick, recording.departures);
            replayer.playCounting(tick, snapshot, builder);
            outline = builder.build();
        }
        if (position.isEnd()) {
            snapshot.readEnd();
        }
        return snapshot;
    }

    private Moment momentOf(Position position, Snapshot read, BitSet hits) {
        Overview overview = new Overview(recording.summaries(), hits, recording.log(), recording.logIsWhole());
        return new Moment(
                position,
                read.now,
                read.linesWritten,
                read.state,
                read.running,
                outline,
                read.instances,
                read.instance,
                read.tally,
                read.watched,
                recording.inputsAt(position.tick() + 1),
                overview);
    }
}
