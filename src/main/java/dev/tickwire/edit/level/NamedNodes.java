package dev.tickwire.edit.level;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.List;
import java.util.Objects;

/** The nodes that stand for a variable, an entity, a template or a blueprint which is dropped on the canvas. */
public final class NamedNodes {
    private NamedNodes() {}

    /** A node that reads the variable, or one that sets it. */
    public static Addition variable(Graph graph, String name, boolean setting, Point corner) {
        return GraphEdits.add(graph, setting ? "SetVariable" : "GetVariable", Obj.EMPTY.with("name", name), corner);
    }

    /** A node that finds the entity with this index, which gets a name in the same step if it has none. */
    public static Addition entity(Graph graph, int index, Point corner) {
        if (!(graph.document().content() instanceof Level level)
                || index >= level.entities().size()) {
            return Addition.refused("That entity is not in this level.");
        }
        String name = Objects.requireNonNull(
                new FreshNames(level).named(level.entities().get(index)).name());
        Addition node = GraphEdits.add(graph, "FindEntity", Obj.EMPTY.with("name", name), corner);
        return new Addition(new Targets.Placed(List.of(index)).naming().then(node), node.items());
    }

    /** A node that spawns the template. */
    public static Addition template(Graph graph, String name, Point corner) {
        return GraphEdits.add(graph, "Spawn", Obj.EMPTY.with("template", name), corner);
    }

    public static Addition blueprint(Graph graph, String name, Point corner) {
        return GraphEdits.add(graph, StructureNodes.SUBGRAPH, Obj.EMPTY.with("blueprint", name), corner);
    }
}
