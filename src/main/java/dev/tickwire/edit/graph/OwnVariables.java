package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.Comparator;
import java.util.List;

/** Declares variables that each behaviour has for itself. */
public final class OwnVariables {
    private static final String SETTING = "variables";

    private OwnVariables() {}

    /**
     * Adds a variable to the graph's first Variables node that is not for the whole entity. If it has none, one is added
     * in the first free place above {@code beside}.
     */
    public static Edit declare(Graph graph, String name, Value initial, Item beside) {
        GraphNode holder = graph.blueprint().nodes().stream()
                .filter(node -> node.type().equals(StructureNodes.VARIABLES) && !StructureNodes.declaresForEntity(node))
                .findFirst()
                .orElse(null);
        if (holder != null) {
            Obj declared = holder.settings().get(SETTING).asObj();
            return SettingEdits.set(
                    graph, holder.id(), SETTING, declared.has(name) ? declared : declared.with(name, initial));
        }
        GraphNode added = GraphNode.of(new Ids(graph).next(StructureNodes.VARIABLES), StructureNodes.VARIABLES)
                .withSetting(SETTING, Obj.of(name, initial));
        return graph.edit(draft -> {
            draft.addNodes(List.of(added));
            if (graph.layout().positions().containsKey(beside)) {
                draft.place(
                        Item.node(added.id()), above(graph, beside, NodeMetrics.ofNode(added, graph.signature(added))));
            }
        });
    }

    private static Point above(Graph graph, Item item, NodeMetrics size) {
        Box anchor = graph.box(item);
        double room = size.height() + 2 * NodeMetrics.GRID;
        double ceiling = anchor.y();
        List<Box> column = graph.items().stream()
                .map(graph::box)
                .filter(box -> box.y() < anchor.y() && box.x() < anchor.x() + size.width() && box.right() > anchor.x())
                .sorted(Comparator.comparingDouble(Box::bottom).reversed())
                .toList();
        for (Box box : column) {
            ceiling = box.bottom() + NodeMetrics.GRID > ceiling - room ? Math.min(ceiling, box.y()) : ceiling;
        }
        return NodeMetrics.snapped(new Point(anchor.x(), ceiling - room));
    }
}
