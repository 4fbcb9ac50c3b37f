package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import java.util.IdentityHashMap;
import java.util.Set;

/** Gives positions to those items of a graph that have none. */
final class MissingPositions implements Edit {
    private final Graph graph;
    private final Arrangement arrangement;
    private final IdentityHashMap<Obj, IdentityHashMap<GraphLayout, GraphLayout>> filled = new IdentityHashMap<>();

    MissingPositions(Graph graph, Arrangement arrangement) {
        this.graph = graph;
        this.arrangement = arrangement;
    }

    @Override
    public Document apply(Document document) {
        Blueprint blueprint = document.content().blueprint(graph.name());
        if (blueprint == null || arrangement.positions().isEmpty()) {
            return document;
        }
        GraphLayout layout = filled.computeIfAbsent(blueprint.json(), unused -> new IdentityHashMap<>())
                .computeIfAbsent(document.layout().graph(graph.name()), unused -> fill(document));
        return document.withLayout(document.layout().with(graph.name(), layout));
    }

    private GraphLayout fill(Document document) {
        Edit edit = graph.edit(
                draft -> arrangement.applyTo(draft, Set.copyOf(draft.before().unplaced())::contains));
        return edit.apply(document).layout().graph(graph.name());
    }
}
