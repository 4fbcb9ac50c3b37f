package dev.tickwire.ui.details;

import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The problems of one node or terminal, each with its fix. */
final class ProblemsSheet implements Sheet {
    private final Session session;
    private final Item item;
    private final VBox list = new VBox(6);
    private List<Problem> shown = List.of();

    ProblemsSheet(Session session, Item item) {
        this.session = session;
        this.item = item;
    }

    @Override
    public Node view() {
        return list;
    }

    @Override
    public void show(Graph graph) {
        List<Problem> own = session.problems().stream()
                .filter(problem -> isAbout(problem.place(), graph.name()))
                .toList();
        if (!own.equals(shown)) {
            shown = own;
            list.getChildren().setAll(own.stream().map(this::card).toList());
        }
        Views.showIf(list, !own.isEmpty());
    }

    private boolean isAbout(Place place, String blueprint) {
        return place instanceof Place.OfNode node
                ? node.blueprint().equals(blueprint) && item.equals(Item.node(node.node()))
                : place.equals(new Place.OfItem(blueprint, item));
    }

    private Node card(Problem problem) {
        VBox card = new VBox(Views.text(problem.message(), "note"));
        card.getStyleClass().addAll("problem-card", problem.isError() ? "is-error" : "is-warning");
        Fix fix = problem.fix();
        if (fix != null) {
            Hyperlink link = new Hyperlink(fix.label());
            link.setWrapText(true);
            link.setOnAction(event -> session.apply(fix.label(), fix.edit()));
            card.getChildren().add(link);
        }
        return card;
    }
}
