package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import java.util.IdentityHashMap;
import java.util.Map;

/** Gives positions to those items of a graph that have none. */
final class Filling implements Edit {
    private final Graph graph;
    private final Map<Item, Point> positions;
    private final IdentityHashMap<Obj, IdentityHashMap<GraphLayout, GraphLayout>> filled = new IdentityHashMap<>();

    Filling(Graph graph, Map<Item, Point> positions) {
        this.graph = graph;
        this.positions = positions;
    }

    @Override
    public Document apply(Document document) {
        Blueprint blueprint = document.content().blueprint(graph.name());
        if (blueprint == null || positions.isEmpty()) {
            return document;
        }
        GraphLayout layout = filled.computeIfAbsent(blueprint.json(), unused -> new IdentityHashMap<>())
                .computeIfAbsent(document.layout().graph(graph.name()), unused -> fill(document));
        return document.withLayout(document.layout().with(graph.name(), layout));
    }

    private GraphLayout fill(Document document) {
        Edit edit = graph.edit(draft -> {
            for (Item item : draft.before().unplaced()) {
                Point corner = positions.get(item);
                if (corner != null) {
                    draft.place(item, corner);
                }
            }
        });
        return edit.apply(document).layout().graph(graph.name());
    }
}
