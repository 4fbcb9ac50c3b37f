package dev.tickwire.sim.timeline.replay;

import java.util.BitSet;
import java.util.List;

/**
 * The whole run so far, the future of the position included.
 *
 * @param ticks a summary of each, from tick 0
 * @param hits the ticks in which a breakpoint is known to be hit; not to be changed
 * @param logIsWhole false once lines have been left out to save memory
 */
public record Overview(List<TickSummary> ticks, BitSet hits, List<LogLine> log, boolean logIsWhole) {
    public static final Overview NONE = new Overview(List.of(), new BitSet(), List.of(), true);

    /** The last tick that has run; -1 if none has. */
    public int horizon() {
        return ticks.size() - 1;
    }
}
