package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;

/** How far one step through a run goes. */
public enum Stride {
    NODE("node"),
    EVENT("event"),
    ROUND("round"),
    TICK("tick");

    private final String label;

    Stride(String label) {
        this.label = label;
    }

    boolean stopsAt(Trace step, Cursor cursor) {
        return switch (this) {
            case NODE -> step.kind() == Trace.Kind.NODE;
            case EVENT -> step.kind() == Trace.Kind.EVENT;
            case ROUND -> step instanceof Trace.Delivery delivery && delivery.round() != cursor.round();
            case TICK -> false;
        };
    }

    boolean mayStopIn(TickSummary tick) {
        return switch (this) {
            case NODE -> tick.mayRunNodes();
            case EVENT -> tick.events() > 0 || tick.mayDispatch();
            case ROUND -> tick.events() > 0;
            case TICK -> false;
        };
    }

    public String label() {
        return label;
    }
}
