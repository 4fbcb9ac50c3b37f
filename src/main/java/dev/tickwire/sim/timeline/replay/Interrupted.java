package dev.tickwire.sim.timeline.replay;

/** Ends a long replay between two ticks, because the user no longer waits for it. */
public final class Interrupted extends RuntimeException {
    public Interrupted() {
        super(null, null, false, false);
    }
}
