package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;
import org.jspecify.annotations.Nullable;

/**
 * A line of the run's log.
 *
 * @param ordinal its place among its tick's lines
 */
public record LogLine(
        int tick,
        int ordinal,
        Kind kind,
        String text,
        @Nullable Site site) {
    /** What a line tells of. */
    public enum Kind {
        LOG,
        OUTPUT,
        /** An entity came or went, a sound played, text was shown, or a node of the game's was called. */
        WORLD,
        WARNING,
        ERROR
    }

    /** Null for a step that is not logged. */
    static @Nullable Kind kindOf(Trace step) {
        return switch (step.kind()) {
            case LOG -> Kind.LOG;
            case OUTPUT -> Kind.OUTPUT;
            case WORLD -> Kind.WORLD;
            case WARNING -> Kind.WARNING;
            case ERROR -> Kind.ERROR;
            case INPUT, ENGINE, EVENT, NODE, VARIABLE, JOINT -> null;
        };
    }
}
