package dev.tickwire.ui.details;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Session;
import java.util.function.Function;

/** One blueprint of the session as it is now, and the way to edit it. */
final class GraphEditing {
    private final Session session;
    private Graph graph;

    GraphEditing(Session session, String blueprint) {
        this.session = session;
        graph = Graph.of(session.document().get(), blueprint, session.catalog().get());
    }

    Session session() {
        return session;
    }

    String blueprint() {
        return graph.name();
    }

    boolean isOf(String blueprint) {
        return graph.name().equals(blueprint)
                && graph.catalog().equals(session.catalog().get());
    }

    /** @throws EditRefused if the blueprint is gone */
    Graph graph() {
        graph = graph.in(session.document().get());
        return graph;
    }

    boolean apply(String label, Function<Graph, Edit> change) {
        return session.apply(label, document -> change.apply(graph()).apply(document));
    }
}
