package dev.tickwire.ui.details;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.level.LevelDetails;
import java.util.List;
import java.util.Objects;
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
    /** What the sheets were built for: while this stays equal, they are only updated. */
    private record Subject(GraphEditing editing, List<Item> items, List<String> types) {}

    private final Session session;
    private final Debugger debugger;
    private final Node levelDetails;
    private final VBox sheetViews = new VBox();
    private final Node empty =
            Views.emptyState(Feather.SLIDERS, "Select a node, an entity or a blueprint to edit it here.");
    private List<Sheet> sheets = List.of();
    private @Nullable GraphEditing editing;
    private @Nullable Subject subject;
    private boolean due;

    @FXML
    private ScrollPane scroll;

    public DetailsPanel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        Views.load(this, "details-panel");
        levelDetails = new LevelDetails(session);
        sheetViews.getStyleClass().add("sheets");
        getChildren().add(empty);
        InvalidationListener later = changed -> refreshSoon();
        Stream.of(session.selection(), session.document(), session.catalog())
                .forEach(source -> source.addListener((property, old, now) -> refreshSoon()));
        session.problems().addListener(later);
        session.onReveal(this::focusSetting);
        sheetViews.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                session.actions().run(Action.SHOW_GRAPH);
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
        Selection selection = session.selection().get();
        Subject now = selection instanceof Selection.Items chosen ? subjectOf(chosen) : null;
        if (!Objects.equals(now, subject)) {
            subject = now;
            sheets = now == null ? List.of() : sheetsFor(now);
            sheetViews.getChildren().setAll(sheets.stream().map(Sheet::view).toList());
            scroll.setVvalue(0);
        }
        if (now != null) {
            sheets.forEach(sheet -> sheet.show(now.editing().graph()));
        }
        boolean ofLevel = !(selection instanceof Selection.Items || selection instanceof Selection.Nothing);
        scroll.setContent(ofLevel ? levelDetails : sheetViews);
        scroll.setVisible(ofLevel || now != null);
        empty.setVisible(!scroll.isVisible());
    }

    private @Nullable Subject subjectOf(Selection.Items chosen) {
        if (session.content().blueprint(chosen.blueprint()) == null) {
            return null;
        }
        if (editing == null || !editing.isOf(chosen.blueprint())) {
            editing = new GraphEditing(session, chosen.blueprint());
        }
        Graph graph = editing.graph();
        List<Item> items = chosen.items().stream().filter(graph::has).toList();
        List<String> types = items.stream()
                .map(graph::node)
                .map(node -> node == null ? "" : node.type())
                .distinct()
                .toList();
        return items.isEmpty() ? null : new Subject(editing, items, types);
    }

    private List<Sheet> sheetsFor(Subject shown) {
        GraphEditing graph = shown.editing();
        Item first = shown.items().get(0);
        boolean alike =
                shown.types().size() == 1 && shown.items().stream().allMatch(item -> item.kind() == Item.Kind.NODE);
        if (shown.items().size() > 1) {
            Sheet many = new ManySheet(
                    session.actions(),
                    shown.items().size(),
                    alike ? shown.types().get(0) + " nodes" : "items");
            return alike ? List.of(many, new SettingsSheet(graph, shown.items())) : List.of(many);
        }
        Sheet problems = new ProblemsSheet(session, first);
        return switch (first.kind()) {
            case NODE ->
                List.of(
                        new NodeHeading(
                                session.actions(),
                                graph.graph().catalog().nodeType(shown.types().get(0)),
                                first.id()),
                        new SettingsSheet(graph, shown.items()),
                        problems,
                        new LinkOrderSheet(graph, first),
                        new GameOutputsSheet(session, debugger, first));
            case INPUT, OUTPUT -> List.of(new TerminalSheet(graph, first), problems);
            case COMMENT -> List.of(new CommentSheet(graph, first.id()));
        };
    }

    /** Marks the setting that a problem or a search hit is about. */
    private void focusSetting(Place place) {
        if (place instanceof Place.OfNode node && node.setting() != null) {
            refresh();
            sheets.stream()
                    .filter(SettingsSheet.class::isInstance)
                    .forEach(sheet -> ((SettingsSheet) sheet).mark(node.setting()));
        }
    }
}
