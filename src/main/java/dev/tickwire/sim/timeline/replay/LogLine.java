package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.Trace;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line of the run's log.
 *
 * @param ordinal its place among its tick's lines
 */
public record LogLine(
        int tick,
        int ordinal,
        Trace.Kind kind,
        String text,
        @Nullable NodeSite site) {

    /** The kinds of step that are logged. */
    public static final Set<Trace.Kind> KINDS = Collections.unmodifiableSet(
            EnumSet.of(Trace.Kind.LOG, Trace.Kind.OUTPUT, Trace.Kind.WORLD, Trace.Kind.WARNING, Trace.Kind.ERROR));
}
