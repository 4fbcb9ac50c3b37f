package dev.tickwire.runtime.plan;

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
 */
public record GraphPlan(
        List<NodePlan> nodes,
        List<Connection> links,
        Map<String, @Nullable End> inputs,
        Map<String, @Nullable End> outputs,
        List<ScopePlan> scopes,
        List<Warning> warnings) {

    /** A node's id, after those of the Subgraph nodes around it: {@code door/lock/n3}. */
    public String idOf(NodePlan node) {
        List<String> path = scopes.get(node.scope()).path();
        return (path.isEmpty() ? "" : String.join("/", path) + "/")
                + node.source().id();
    }

    /** A pin of the node at that index. The engine does not check pin names, so it may be undeclared. */
    public record End(int node, String pin) {}

    /** A link between two nodes of the plan. */
    public record Connection(End from, End to) {}
}
