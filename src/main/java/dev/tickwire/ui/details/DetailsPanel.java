package dev.tickwire.ui.details;

import dev.tickwire.edit.Place;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.Live;
import dev.tickwire.ui.forms.PacedPage;
import dev.tickwire.ui.level.pages.LevelPages;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the page for whatever is selected: items of a graph, a link, or a part of the level. */
public final class DetailsPanel extends StackPane {

    private final Session session;
    private final Debugger debugger;
    private final PacedPage page;
    private boolean due;

    @FXML
    private ScrollPane scroll;

    public DetailsPanel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;

        Node ofGraph =
                new VBox(Live.by(this::selectedItems, this::pageOf), Live.by(this::selectedLink, LinkPage::view));
        ofGraph.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                session.shell().actions().run(Panel.GRAPH);
            }
        });
        Node ofLevel = new LevelPages(session.editing(), session.navigation(), session.shell()).view();
        Views.load(this, "details-panel", Map.of("ofGraph", ofGraph, "ofLevel", ofLevel));
        page = new PacedPage(scroll.getContent());
        Editing editing = session.editing();
        Stream.of(session.navigation().selection(), editing.document(), editing.catalog())
                .forEach(source -> source.subscribe(now -> refreshSoon()));
        editing.checks().all().subscribe(this::refreshSoon);
        editing.onUpdate(this::refreshSoon);
        session.navigation().selection().subscribe(now -> {
            page.turn();
            scroll.setVvalue(0);
        });
        session.navigation().onReveal(this::markSetting);
    }

    /** An edit and the selection that follows it come as two changes, and cost one refresh. */
    private void refreshSoon() {
        page.hold();
        if (!due) {
            due = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        due = false;
        page.refresh();
        scroll.setVisible(selection().isOfLevel() || selectedItems() != null || selectedLink() != null);
    }

    private Selection selection() {
        return session.navigation().selection().get();
    }

    private @Nullable SelectedItems selectedItems() {
        return selection() instanceof Selection.Items chosen
                ? SelectedItems.of(session.editing(), chosen.blueprint(), chosen.items())
                : null;
    }

    private @Nullable LinkPage selectedLink() {
        if (!(selection() instanceof Selection.OfLink chosen)) {
            return null;
        }
        Port from = chosen.link().from();
        SelectedItems source = SelectedItems.of(session.editing(), chosen.blueprint(), List.of(from.item()));
        return source != null && source.graph().links(from, Side.OUT).contains(chosen.link())
                ? new LinkPage(source, chosen.link())
                : null;
    }

    private Node pageOf(SelectedItems selected) {
        ItemPages pages = new ItemPages(selected, session.shell());
        if (selected.items().size() > 1) {
            return pages.several();
        }
        return switch (selected.first().kind()) {
            case NODE -> pages.node(debugger);
            case INPUT, OUTPUT -> pages.terminal();
            case COMMENT -> pages.comment();
        };
    }

    /** Marks the setting that a problem or a search hit is about. */
    private void markSetting(Place place) {
        if (place instanceof Place.OfNode node && node.setting() != null) {
            page.refreshWhole();
            refresh();
            for (Node row : scroll.getContent().lookupAll(".setting-row")) {
                boolean meant = node.setting().equals(row.getUserData());
                Views.setState(row, "marked", meant);
                if (meant) {
                    Views.scrollIntoView(row);
                }
            }
        }
    }
}
