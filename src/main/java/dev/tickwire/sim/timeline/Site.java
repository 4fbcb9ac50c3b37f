package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.types.NodeLabel;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * A node in one instance of its blueprint.
 *
 * @param node its id
 * @param title its {@link NodeLabel}
 */
public record Site(Instance instance, String node, String title) {
    static Site of(LiveNode node) {
        return new Site(
                Instance.of(node.behaviour(), node.scopePlan()),
                node.plan().source().id(),
                NodeLabel.of(node.plan().source(), node.plan().signature()));
    }

    static @Nullable Site ofNullable(@Nullable LiveNode node) {
        return node == null ? null : of(node);
    }

    /** Whether it is in that instance's graph, or in a subgraph of it. */
    public boolean isWithin(Instance outer) {
        return instance.sharesBehaviourWith(outer) && Collections.indexOfSubList(instance.path(), outer.path()) == 0;
    }

    public String entity() {
        return instance.entity();
    }

    /** Such as {@code Emit "won" on Player}. */
    public String label() {
        return title + " on " + entity();
    }
}
