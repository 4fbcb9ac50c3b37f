package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Trace;

/** Looks at a tick as it runs. */
@FunctionalInterface
public interface Observer {
    /** A step is reached. If it opens, it is not yet among the cursor's open steps. */
    void see(Trace step, Cursor cursor);

    /** An open step has ended; the cursor's index is that of the last step inside it. */
    default void closed(Trace step, Cursor cursor) {}

    /** Whether it needs every step and its end, and so the right index of each. */
    default boolean needsDetail() {
        return true;
    }
}
