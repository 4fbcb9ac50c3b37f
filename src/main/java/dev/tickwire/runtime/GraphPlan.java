package dev.tickwire.runtime;

import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Warning;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A blueprint with its subgraphs inlined.
 *
 * @param links in firing order; those that the engine would skip are gone
 * @param inputs each input's pin; null for one that leads nowhere
 * @param outputs each output's pin; null for one that comes from nowhere
 * @param scopes the behaviour's own first, and each before those inside it
 * @param members for the path of each scope, what the ids in its graph stand for
 */
public record GraphPlan(
        List<NodePlan> nodes,
        List<LinkPlan> links,
        Map<String, @Nullable End> inputs,
        Map<String, @Nullable End> outputs,
        List<ScopePlan> scopes,
        Map<List<String>, Map<String, Member>> members,
        List<Warning> warnings) {

    /** A node's id, after those of the Subgraph nodes around it: {@code door/lock/n3}. */
    public String idOf(NodePlan node) {
        List<String> path = scopes.get(node.scope()).path();
        return (path.isEmpty() ? "" : String.join("/", path) + "/")
                + node.source().id();
    }

    /** The node of an inline binding, if it is the game's. Only the engine knows its default pin, so the binding stays as it is. */
    public @Nullable GraphNode loneGameNode() {
        boolean inline = scopes.size() == 1 && scopes.get(0).blueprint() == null;
        return inline && nodes.get(0).type().category() == Category.GAME
                ? nodes.get(0).source()
                : null;
    }

    /** A pin of the node at that index. The engine does not check pin names, so it may be undeclared. */
    public record End(int node, String pin) {}

    /**
     * What a node's id stands for: a node of the plan, or the terminals of an inlined graph.
     *
     * @param node its index; -1 for an inlined graph
     */
    public record Member(int node, Map<String, @Nullable End> inputs, Map<String, @Nullable End> outputs) {
        /** Null for a pin that leads nowhere. */
        public @Nullable End end(String pin, boolean output) {
            return node >= 0 ? new End(node, pin) : (output ? outputs : inputs).get(pin);
        }
    }

    /** A link between two nodes of the plan. */
    public record LinkPlan(End from, End to) {}
}
