package dev.tickwire.sim.timeline;

import dev.tickwire.model.Value;
import dev.tickwire.sim.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is on show of a run at one position.
 *
 * @param now what is happening, in words; empty at the end of a tick
 * @param linesWritten how many of its tick's log lines are written by now
 * @param running the nodes whose runs are under way, outermost first
 * @param outline that of the position's tick; while playing and where that paused, of the last tick in which something happened
 * @param instances the copies of the blueprint in view
 * @param instance the one of them that the tally and the watched expressions are of
 * @param nextInputs those recorded for the next tick
 */
public record Moment(
        Position position,
        String now,
        int linesWritten,
        RunState state,
        List<Call> running,
        Outline outline,
        List<Instance> instances,
        @Nullable Instance instance,
        @Nullable Tally tally,
        List<Watched> watched,
        List<Step> nextInputs,
        Overview overview) {
    public static final Moment NONE = new Moment(
            Position.START,
            "",
            0,
            RunState.UNLOADED,
            List.of(),
            Outline.NONE,
            List.of(),
            null,
            null,
            List.of(),
            List.of(),
            Overview.NONE);

    /**
     * A node's run.
     *
     * @param pin null if it runs from a hook
     * @param from the node whose link led to it, if one did
     */
    public record Call(
            Site site,
            @Nullable String pin,
            @Nullable Site from,
            @Nullable String fromPin) {}

    /** An expression with its value, or else why it has none. */
    public record Watched(String expression, @Nullable Value value, String problem) {}

    /** Whether the level has loaded, or is loading. Before that there are no entities. */
    public boolean hasStarted() {
        return position.tick() >= 0;
    }

    public boolean hasReached(LogLine line) {
        return line.tick() < position.tick()
                || (line.tick() == position.tick() && (position.isEnd() || line.ordinal() < linesWritten));
    }

    /** The innermost node that is running. */
    public @Nullable Site site() {
        return running.isEmpty() ? null : running.get(running.size() - 1).site();
    }
}
