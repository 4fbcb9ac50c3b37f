package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.plan.Program;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Player} has to show.
 *
 * @param start that of the level in which the run starts; null if it cannot load
 * @param refusal why it cannot; otherwise empty
 * @param breakReason empty unless a breakpoint stops the run at this moment, or the run ends with it
 * @param arrivals grows with each step, jump and breakpoint, after which the view should follow the run
 * @param revision grows whenever ticks that have run may have changed
 */
public record Report(
        @Nullable Program start, String refusal, Moment moment, String breakReason, int arrivals, int revision) {
    public static final Report NONE = new Report(null, "", Moment.NONE, "", 0, 0);

    /** That of the level which the moment is in. */
    public @Nullable Program program() {
        return start == null || !moment.hasStarted()
                ? start
                : start.sibling(moment.state().level());
    }

    /** Whether the run can go no further than this moment. */
    public boolean hasEnded() {
        return moment.position().isEnd() && !breakReason.isEmpty();
    }
}
