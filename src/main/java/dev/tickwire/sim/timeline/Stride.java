package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;

/** How far one step through a run goes. */
public enum Stride {
    NODE("node", (step, cursor) -> Site.runningIn(step) != null),
    EVENT("event", (step, cursor) -> OutlineBuilder.eventName(step) != null),
    ROUND("round", (step, cursor) -> step instanceof Trace.Delivery delivery && delivery.round() != cursor.round()),
    TICK("tick", (step, cursor) -> false);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The tests keep no state.
    final Stop stop;

    Stride(String label, Stop stop) {
        this.label = label;
        this.stop = stop;
    }

    public String label() {
        return label;
    }
}
