package dev.tickwire.ui.details;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.forms.ProblemCards;

/** The problems of one node or terminal. */
record ProblemsSheet(GraphEditing editing, @Override ProblemCards view) implements Sheet {
    ProblemsSheet(GraphEditing editing) {
        this(editing, new ProblemCards(editing.session().editing()));
    }

    @Override
    public void show(Graph graph) {
        view.show(editing.session().editing().problems().stream()
                .filter(problem -> isAbout(problem.place(), graph.name()))
                .toList());
    }

    private boolean isAbout(Place place, String blueprint) {
        Item item = editing.item();
        return place instanceof Place.OfNode node
                ? node.blueprint().equals(blueprint) && item.equals(Item.node(node.node()))
                : place.equals(new Place.OfItem(blueprint, item));
    }
}
