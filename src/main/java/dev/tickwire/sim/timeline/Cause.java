package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One link in a chain of causes. */
public record Cause(
        Position position, Kind kind, String text, @Nullable Site site) {
    /** What sort of link it is. */
    public enum Kind {
        INPUT,
        ENGINE,
        EVENT,
        NODE,
        VARIABLE,
        ERROR,
        /** A remark about the chain, which has no place in the run. */
        REMARK
    }

    static Cause of(Trace step, Cursor cursor) {
        LiveNode node = step.node() != null || step instanceof Trace.Entered ? step.node() : cursor.caller();
        return new Cause(cursor.position(), kindOf(step), step.words(cursor), Site.ofNullable(node));
    }

    /** A chain with a remark before it. */
    static List<Cause> remarking(Position position, String remark, List<Cause> chain) {
        return Stream.concat(Stream.of(remark(position, remark)), chain.stream())
                .toList();
    }

    static Cause remark(Position position, String text) {
        return new Cause(position, Kind.REMARK, text, null);
    }

    private static Kind kindOf(Trace step) {
        return switch (step.kind()) {
            case INPUT -> Kind.INPUT;
            case ENGINE, WORLD -> Kind.ENGINE;
            case EVENT -> Kind.EVENT;
            case VARIABLE -> Kind.VARIABLE;
            case ERROR -> Kind.ERROR;
            case NODE, LOG, OUTPUT, WARNING, JOINT -> Kind.NODE;
        };
    }
}
