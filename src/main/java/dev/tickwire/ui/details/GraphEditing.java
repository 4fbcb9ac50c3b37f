package dev.tickwire.ui.details;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Session;
import java.util.List;
import java.util.function.Function;

/** The items that a form is about, their blueprint as it is now, and the way to edit it. */
final class GraphEditing {
    private final Session session;
    private Graph graph;
    private List<Item> items;

    GraphEditing(Session session, Graph graph, List<Item> items) {
        this.session = session;
        this.graph = graph;
        this.items = items;
    }

    void turnTo(Graph other, List<Item> chosen) {
        graph = other;
        items = chosen;
    }

    List<Item> items() {
        return items;
    }

    /** The first of them, for a sheet that is about one. */
    Item item() {
        return items.get(0);
    }

    Session session() {
        return session;
    }

    String blueprint() {
        return graph.name();
    }

    /** @throws EditRefused if the blueprint is gone */
    Graph graph() {
        graph = graph.in(session.editing().document().get());
        return graph;
    }

    boolean apply(String label, Function<Graph, Edit> change) {
        return session.editing().apply(label, document -> change.apply(graph()).apply(document));
    }
}
