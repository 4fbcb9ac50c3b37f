package dev.tickwire.edit.graph;

import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Which blueprints contain which, through Subgraph nodes. */
public final class Nesting {
    private Nesting() {}

    /** The blueprints that these nodes nest, at any depth, whether they exist or not. */
    public static Set<String> reachedFrom(List<GraphNode> nodes, Content content) {
        return Digraphs.reached(namedBy(nodes), name -> namedBy(nodesOf(name, content)));
    }

    /** The nodes of all those blueprints, the outer ones first. */
    public static Stream<GraphNode> nodesWithin(GraphNode subgraph, Content content) {
        return reachedFrom(List.of(subgraph), content).stream().flatMap(name -> nodesOf(name, content).stream());
    }

    /** The blueprints that these nodes nest directly. */
    public static List<String> namedBy(List<GraphNode> nodes) {
        return nodes.stream()
                .map(StructureNodes::nestedBlueprint)
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<GraphNode> nodesOf(String name, Content content) {
        return Objects.requireNonNullElse(content.resolver().blueprint(name), Blueprint.EMPTY)
                .nodes();
    }

    /** @throws EditRefused if the nodes would make their blueprint contain itself */
    static void requireNoLoop(Graph graph, List<GraphNode> nodes) {
        if (reachedFrom(nodes, graph.document().content()).contains(graph.name())) {
            throw new EditRefused("\"" + graph.name() + "\" would contain itself.");
        }
    }
}
