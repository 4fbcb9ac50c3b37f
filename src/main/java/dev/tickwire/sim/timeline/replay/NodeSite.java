package dev.tickwire.sim.timeline.replay;

import dev.tickwire.runtime.LiveNode;
import dev.tickwire.runtime.NodeLabel;
import org.jspecify.annotations.Nullable;

/**
 * A node in one instance of its blueprint.
 *
 * @param node its id
 * @param title its {@link NodeLabel}
 */
public record NodeSite(Instance instance, String node, String title) {
    public static NodeSite of(LiveNode node) {
        return new NodeSite(
                Instance.of(node.behaviour(), node.plan().scope()),
                node.plan().source().id(),
                NodeLabel.of(node.plan().source(), node.plan().signature()));
    }

    /** See {@link Instance#idOf}. */
    public @Nullable String idIn(Instance outer) {
        return instance.sharesBehaviourWith(outer) ? outer.idOf(instance.path(), node) : null;
    }

    public String entity() {
        return instance.entity();
    }

    /** Such as {@code Emit "won" on Player}. */
    public String label() {
        return title + " on " + entity();
    }
}
