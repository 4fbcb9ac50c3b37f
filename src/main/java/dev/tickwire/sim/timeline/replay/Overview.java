package dev.tickwire.sim.timeline.replay;

import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * The whole run so far, the future of the position included.
 *
 * @param ticks a summary of each, from tick 0
 * @param arrivals the changes of level, in order
 * @param hits the ticks in which a breakpoint is known to be hit; not to be changed
 * @param logIsWhole false once lines have been left out to save memory
 * @param states what each States node was in, perhaps beyond the horizon too
 */
public record Overview(
        List<TickSummary> ticks,
        List<Arrival> arrivals,
        BitSet hits,
        List<LogLine> log,
        boolean logIsWhole,
        Map<NodeSite, List<StateHistory.Span>> states) {
    public static final Overview NONE = new Overview(List.of(), List.of(), new BitSet(), List.of(), true, Map.of());

    /** The run went to a level at the end of a tick. */
    public record Arrival(int tick, String level) {}

    /** The last tick that has run; -1 if none has. */
    public int horizon() {
        return ticks.size() - 1;
    }
}
