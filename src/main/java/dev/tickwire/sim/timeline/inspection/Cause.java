package dev.tickwire.sim.timeline.inspection;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.timeline.replay.Cursor;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.RunPosition;
import org.jspecify.annotations.Nullable;

/** One step in a chain of causes. */
public record Cause(
        RunPosition position,
        Trace.Kind kind,
        String text,
        @Nullable NodeSite site) {

    static Cause of(Trace step, Cursor cursor) {
        LiveNode node = step.node() != null || step.kind() == Trace.Kind.ENGINE ? step.node() : cursor.caller();
        return new Cause(cursor.position(), step.kind(), step.words(), cursor.siteOrNull(node));
    }
}
