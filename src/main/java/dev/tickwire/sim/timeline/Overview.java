package dev.tickwire.sim.timeline;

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
    static final Overview NONE = new Overview(List.of(), new BitSet(), List.of(), true);

    /** The last tick that has run; -1 if none has. */
    public int horizon() {
        return ticks.size() - 1;
    }

    /** The nearest busy tick after or before one; -1 if there is none. */
    public int busyTick(int from, boolean forward) {
        int direction = forward ? 1 : -1;
        for (int tick = from + direction; tick >= 0 && tick < ticks.size(); tick += direction) {
            if (ticks.get(tick).busy()) {
                return tick;
            }
        }
        return -1;
    }
}
