package dev.tickwire.edit.level;

import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.names.FreshNames;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import java.util.List;
import java.util.Objects;

/** Adds the node that stands for an entity. */
public final class EntityFinder {
    private EntityFinder() {}

    /** A node that finds the entity with this index, which gets a name in the same step if it has none. */
    public static Addition add(Graph graph, int index, Point corner) {
        if (!(graph.document().content() instanceof Level level)
                || index < 0
                || index >= level.entities().size()) {
            throw new EditRefused("That entity is not in this level.");
        }
        String name = Objects.requireNonNull(
                new FreshNames(level).named(level.entities().get(index)).name());
        Addition node = GraphEdits.add(graph, "FindEntity", Obj.EMPTY.with("name", name), corner);
        return new Addition(new Targets.Placed(List.of(index)).naming().then(node), node.items());
    }
}
