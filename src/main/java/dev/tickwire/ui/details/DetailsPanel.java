package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.FormShelf;
import dev.tickwire.ui.level.pages.LevelDetails;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows the sheets for the selection on the canvas, and {@link LevelDetails} for anything else. */
public final class DetailsPanel extends StackPane {
    /** What the form is about: while this stays equal, it is only updated. A wire's item is its source. */
    private record Subject(
            String blueprint,
            Catalog catalog,
            List<Item> items,
            List<String> types,
            @Nullable GraphLink wire) {
        /** What it has in common with others that can have the same form; null unless it is one node. */
        @Nullable
        Object look() {
            return wire == null && items.size() == 1 && items.get(0).kind() == Item.Kind.NODE
                    ? List.of(catalog, types)
                    : null;
        }
    }

    private final Session session;
    private final Debugger debugger;
    private final Node levelDetails;
    private final FormShelf<ItemForm> shelf = new FormShelf<>(ItemForm::view);
    private final Node empty =
            Views.emptyState(Feather.SLIDERS, "Select a node, a link, an entity or a blueprint to edit it here.");

    private @Nullable Subject subject;
    private @Nullable ItemForm form;
    private boolean due;

    @FXML
    private ScrollPane scroll;

    public DetailsPanel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        Views.load(this, "details-panel");
        levelDetails = new LevelDetails(session);
        scroll.setContent(new VBox(shelf, levelDetails));
        getChildren().add(empty);
        InvalidationListener later = changed -> refreshSoon();
        Stream.of(
                        session.navigation().selection(),
                        session.editing().document(),
                        session.editing().catalog())
                .forEach(source -> source.addListener((property, old, now) -> refreshSoon()));
        session.editing().problems().addListener(later);
        session.navigation().onReveal(this::focusSetting);
        shelf.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                session.shell().actions().run(Action.SHOW_GRAPH);
            }
        });
        refresh();
    }

    /** An edit and the selection that follows it come as two changes, and cost one refresh. */
    private void refreshSoon() {
        if (!due) {
            due = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        due = false;
        Selection selection = session.navigation().selection().get();
        Graph shown = graphOf(selection);
        Subject now = shown == null ? null : subjectOf(shown, selection);
        if (shown == null || now == null) {
            shelf.clear();
            form = null;
        } else {
            if (form == null || !now.equals(subject)) {
                form = shelf.show(now.look(), () -> formFor(shown, now));
                form.mark(null);
            }
            form.editing().turnTo(shown, now.items());
            form.show(shown);
        }
        if (!Objects.equals(now, subject)) {
            scroll.setVvalue(0);
        }
        subject = now;
        boolean ofLevel = selection.isOfLevel();
        Views.showIf(levelDetails, ofLevel);
        scroll.setVisible(ofLevel || now != null);
        empty.setVisible(!scroll.isVisible());
    }

    private ItemForm formFor(Graph graph, Subject about) {
        GraphEditing editing = new GraphEditing(session, graph, about.items());
        GraphLink wire = about.wire();
        return wire == null ? ItemForm.of(editing, about.types(), debugger) : ItemForm.of(editing, wire);
    }

    private @Nullable Graph graphOf(Selection selection) {
        if (selection instanceof Selection.OfLink chosen) {
            return graphOf(chosen.blueprint());
        }
        return selection instanceof Selection.Items chosen ? graphOf(chosen.blueprint()) : null;
    }

    private @Nullable Graph graphOf(String blueprint) {
        return session.editing().content().blueprint(blueprint) == null
                ? null
                : session.editing().graph(blueprint);
    }

    private static @Nullable Subject subjectOf(Graph graph, Selection selection) {
        if (selection instanceof Selection.OfLink chosen) {
            GraphLink wire = chosen.link();
            return graph.links(wire.from(), Side.OUT).contains(wire)
                    ? new Subject(
                            graph.name(), graph.catalog(), List.of(wire.from().item()), List.of(), wire)
                    : null;
        }
        List<Item> items =
                selection.itemsOf(graph.name()).stream().filter(graph::has).toList();
        List<String> types = items.stream()
                .map(graph::node)
                .map(node -> node == null ? "" : node.type())
                .distinct()
                .toList();
        return items.isEmpty() ? null : new Subject(graph.name(), graph.catalog(), items, types, null);
    }

    /** Marks the setting that a problem or a search hit is about. */
    private void focusSetting(Place place) {
        if (place instanceof Place.OfNode node && node.setting() != null) {
            refresh();
            Optional.ofNullable(form).ifPresent(shown -> shown.mark(node.setting()));
        }
    }
}
