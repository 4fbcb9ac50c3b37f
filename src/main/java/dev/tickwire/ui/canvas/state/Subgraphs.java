package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.ui.GraphPath;
import java.util.Optional;

/** The way from a Subgraph node into the blueprint that it nests. */
public final class Subgraphs {
    private Subgraphs() {}

    /** The blueprint that an item nests, if it is a Subgraph node and that blueprint exists. */
    public static Optional<String> nestedBy(Graph graph, Item item) {
        return Optional.ofNullable(graph.node(item))
                .map(StructureNodes::nestedBlueprint)
                .filter(name -> graph.document().content().blueprint(name) != null);
    }

    /** Opens what the item nests, and tells whether there was anything. */
    public static boolean enter(CanvasModel model, Item item) {
        Optional<String> nested = nestedBy(model.graph(), item);
        GraphPath path = model.session().navigation().openBlueprint().get();
        if (path != null) {
            nested.ifPresent(
                    name -> model.session().navigation().openBlueprint().set(path.into(item.id(), name)));
        }
        return nested.isPresent();
    }
}
