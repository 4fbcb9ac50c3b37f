package dev.tickwire.edit.graph;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which blueprints contain which, through Subgraph nodes. */
public final class Nesting {
    private Nesting() {}

    /** The blueprints that these nodes nest, at any depth, whether they exist or not. */
    public static Set<String> reachedFrom(List<GraphNode> nodes, Content content) {
        Set<String> reached = new LinkedHashSet<>();
        Deque<GraphNode> waiting = new ArrayDeque<>(nodes);
        while (!waiting.isEmpty()) {
            String name = StructureNodes.nestedBlueprint(waiting.pop());
            Blueprint nested =
                    name != null && reached.add(name) ? content.resolver().blueprint(name) : null;
            if (nested != null) {
                waiting.addAll(nested.nodes());
            }
        }
        return reached;
    }

    /** @throws EditRefused if the nodes would make their blueprint contain itself */
    static void requireNoLoop(Graph graph, List<GraphNode> nodes) {
        if (reachedFrom(nodes, graph.document().content()).contains(graph.name())) {
            throw new EditRefused("\"" + graph.name() + "\" would contain itself.");
        }
    }
}
