package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.TickSummary;
import java.util.Locale;

/** How far one step through a run goes. */
public enum Stride {
    NODE,
    EVENT,
    ROUND,
    TICK;

    boolean stopsAt(Trace step, Cursor cursor) {
        return switch (this) {
            case NODE -> step.kind() == Trace.Kind.NODE;
            case EVENT -> step.kind() == Trace.Kind.EVENT;
            case ROUND -> cursor.opensRound();
            case TICK -> false;
        };
    }

    boolean mayStopIn(TickSummary tick) {
        return switch (this) {
            case NODE -> tick.mayRunNodes();
            case EVENT -> tick.mayHaveEvents();
            case ROUND -> tick.events() > 0;
            case TICK -> false;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
