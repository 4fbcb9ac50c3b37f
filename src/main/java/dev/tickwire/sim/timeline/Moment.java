package dev.tickwire.sim.timeline;

import com.google.common.collect.Streams;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.GraphPlan.End;
import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.inspection.TickOutline;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.LogLine;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.sim.timeline.replay.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is on show of a run at one position.
 *
 * @param outline that of the position's tick; while playing and where that paused, of the last tick in which something happened
 * @param instances the copies of the blueprint in view
 * @param instance the one of them that the tally and the watched expressions are of
 * @param nextInputs those recorded for the next tick
 */
public record Moment(
        RunPosition position,
        Now now,
        RunState state,
        TickOutline outline,
        List<Instance> instances,
        @Nullable Instance instance,
        @Nullable Tally tally,
        List<Watched> watched,
        List<Step> nextInputs,
        Overview overview) {

    public static final Moment NONE = new Moment(
            RunPosition.START,
            Now.END,
            RunState.UNLOADED,
            TickOutline.NONE,
            List.of(),
            null,
            null,
            List.of(),
            List.of(),
            Overview.NONE);

    /**
     * The step that the tick has reached.
     *
     * @param lines how many of its tick's log lines are written by now
     * @param running the nodes whose runs are under way, outermost first
     */
    public record Now(String words, Value value, int lines, List<Call> running) {
        static final Now END = new Now("", Null.NULL, Integer.MAX_VALUE, List.of());

        static Now of(Trace step, Cursor cursor) {
            List<Call> calls = new ArrayList<>();
            Call from = null;
            for (Trace each : Stream.concat(cursor.enclosing().stream().map(Cursor.Open::step), Stream.of(step))
                    .toList()) {
                if (each instanceof Trace.NodeRun run) {
                    calls.add(Call.of(run.node(), run instanceof Trace.PinReceived got ? got.pin() : null, from));
                }
                from = each instanceof Trace.PinFired fired ? Call.of(fired.node(), fired.pin(), null) : null;
            }
            return new Now(step.words(), step.value(), cursor.lines(), List.copyOf(calls));
        }
    }

    /**
     * A node's run.
     *
     * @param pin null if it runs from a hook
     * @param from the node and output whose link led to it, if one did
     */
    public record Call(
            NodeSite site, @Nullable End pin, @Nullable Call from) {
        static Call of(LiveNode node, @Nullable String pin, @Nullable Call from) {
            return new Call(NodeSite.of(node), pin == null ? null : new End(node.index(), pin), from);
        }
    }

    /** An expression with its value, or else why it has none. */
    public record Watched(String expression, @Nullable Value value, String problem) {}

    /** Whether the level has loaded, or is loading. Before that there are no entities. */
    public boolean hasStarted() {
        return position.tick() >= 0;
    }

    public boolean hasReached(LogLine line) {
        return line.tick() < position.tick() || (line.tick() == position.tick() && line.ordinal() < now.lines());
    }

    /** The innermost node that is running. */
    public @Nullable NodeSite site() {
        return Streams.findLast(now.running().stream()).map(Call::site).orElse(null);
    }
}
