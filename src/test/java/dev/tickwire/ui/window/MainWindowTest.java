package dev.tickwire.ui.window;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.files.ContentFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.forms.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.NodeQueryUtils;

class MainWindowTest extends WindowTest {
    @Test
    void aSampleOpensFromTheStartPageAndBecomesARecentFile() {
        clickOn(named(".start-page", "Kill zone"));
        waitUntil(() -> window.stage().getTitle().equals("kill-zone.json — Tickwire"));
        assertThat(windows.preferences().recentFiles())
                .containsExactly(session.editing().file().get());
    }

    @Test
    void aGraphThatOpensTakesCommandsBeforeTheNextFrame() {
        boolean enabled = onUi(() -> {
            session.editing().load(Document.of(Blueprint.EMPTY), null, Catalog.standard());
            return session.shell().actions().enabled(Action.ADD_NODE).getValue();
        });

        assertThat(enabled).isTrue();
    }

    @Test
    void thePanelsFollowTheFirstFrameUnlessOneIsAskedForSooner() {
        Supplier<List<String>> built = () -> Stream.of(".level-panel", ".details-panel", ".bus-panel")
                .filter(panel -> window.stage().getScene().lookup(panel) != null)
                .toList();
        List<String> atOnce = onUi(() -> {
            session.editing().load(Document.of(Blueprint.EMPTY), null, Catalog.standard());
            session.shell().actions().run(Panel.DETAILS);
            return built.get();
        });

        assertThat(atOnce).containsExactly(".details-panel");
        waitUntil(() -> built.get().size() == 3);
    }

    @Test
    void theCommandPaletteRunsAnActionAndThePanelsThemeAndSizeAreRemembered() {
        open(Blueprint.EMPTY);
        push(KeyCode.SHORTCUT, KeyCode.K);
        waitUntil(() -> listWindows().size() == 2);
        write("dark theme off", 0).push(KeyCode.ENTER).push(KeyCode.SHORTCUT, KeyCode.J);
        interact(() -> window.stage().setWidth(1280));
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.W);
        waitUntil(() -> windows.all().isEmpty());

        MainWindow next = onUi(() -> new Windows(new Preferences(preferencesFile)).openOn(new Stage()));
        interact(() -> next.session().editing().load(Document.of(Blueprint.EMPTY), null, Catalog.standard()));
        assertThat(next.session().shell().theme().get()).isEqualTo(Theme.LIGHT);
        assertThat(next.stage().getWidth()).isEqualTo(1280);
        assertThat(next.session().shell().actions().toggle(Action.TOGGLE_BOTTOM).get())
                .isFalse();
    }

    @Test
    void thePaletteAddsANodeByKeyboardAndTheShortcutKeyUndoesIt() {
        open(Blueprint.EMPTY);
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3).write("set var", 0).push(KeyCode.ENTER);
        assertThat(document().content().blueprint(Content.LONE).nodes())
                .extracting(GraphNode::type)
                .containsExactly("SetVariable");
        assertThat(window.stage().getTitle()).contains("•");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(session.editing().modified().get()).isFalse();
    }

    @Test
    void aBreadcrumbLeadsOutOfASubgraphToItsNode() {
        open(Level.EMPTY
                .withBlueprint(
                        "outer",
                        graph().node("n", "Subgraph", "{'blueprint': 'inner'}").build())
                .withBlueprint("inner", Blueprint.EMPTY));
        interact(() ->
                session.navigation().openBlueprint().set(GraphPath.of("outer").into("n", "inner")));
        clickOn(named("#breadcrumbs", "outer"));
        assertThat(session.navigation().openBlueprint().get()).isEqualTo(GraphPath.of("outer"));
        assertThat(session.navigation().selection().get().itemsOf("outer")).containsExactly(Item.node("n"));
    }

    @Test
    void theTrailOfARunningSubgraphStartsAtItsEntity() {
        open(Level.EMPTY
                .withEntities(
                        List.of(Entity.of("Door").withName("Gate").withBinding(Entity.ATTACH_EVENT, new Str("outer"))))
                .withBlueprint("inner", Blueprint.EMPTY)
                .withBlueprint(
                        "outer",
                        graph().node("n", "Subgraph", "{'blueprint': 'inner'}").build()));
        clickOn(named("#breadcrumbs", "Gate"));
        assertThat(session.navigation().selection().get()).isEqualTo(Selection.ofEntities(List.of(0)));
        clickOn(named("#breadcrumbs", "outer"));
        assertThat(session.navigation().selection().get().itemsOf("outer")).containsExactly(Item.node("n"));
    }

    @Test
    void cancelInterruptsBackgroundWorkAndARefusedEditIsExplained() throws InterruptedException {
        CountDownLatch never = new CountDownLatch(1);
        Task<Object> task = onUi(() -> session.shell()
                .tasks()
                .run(
                        "Waiting",
                        () -> {
                            never.await();
                            return never;
                        },
                        result -> {}));
        clickOn(named(".status-line", "Cancel"));
        waitUntil(() -> task.isCancelled() && session.shell().tasks().running().isEmpty());
        interact(() -> session.editing().apply("Nothing", old -> {
            throw new EditRefused("Not here.");
        }));
        assertThat(lookup(".status-line .status-label").<Label>query().getText())
                .isEqualTo("Not here.");
    }

    @Test
    void severalTasksAreListedAndEachHasItsOwnCancel() {
        CountDownLatch never = new CountDownLatch(1);
        List<Task<Boolean>> tasks = onUi(() -> Stream.of("First", "Second")
                .map(title -> session.shell().tasks().run(title, () -> never.await(1, TimeUnit.MINUTES), result -> {}))
                .toList());
        clickOn(named(".status-line", "All tasks"));
        waitUntil(() -> lookup(".task-cancel-button")
                        .match(NodeQueryUtils.isVisible())
                        .queryAll()
                        .size()
                >= 2);
        Node first = onUi(() -> lookup(".task-list-cell")
                .match((ListCell<?> cell) -> tasks.get(0).equals(cell.getItem()))
                .query());
        clickOn(first.lookup(".task-cancel-button"));
        waitUntil(tasks.get(0)::isCancelled);
        assertThat(onUi(() -> List.copyOf(session.shell().tasks().running()))).containsExactly(tasks.get(1));
    }

    @Test
    void enterAcceptsADialogOnlyWithAGoodTextAndEscapeCancelsIt() {
        List<Optional<String>> answers = new ArrayList<>();
        for (KeyCode key : List.of(KeyCode.ENTER, KeyCode.ESCAPE)) {
            Platform.runLater(() -> answers.add(Dialogs.askText(
                    session.shell(), "Name it", "Add", "", text -> text.equals("a") ? "Taken." : null)));
            Node field = named(".dialog-pane", "Name it");
            Window dialog = field.getScene().getWindow();
            targetWindow(dialog)
                    .clickOn(field)
                    .write("a", 0)
                    .push(KeyCode.ENTER)
                    .write("b", 0)
                    .push(key);
            waitUntil(() -> !dialog.isShowing());
        }
        waitUntil(() -> answers.size() == 2);
        assertThat(answers).containsExactly(Optional.of("ab"), Optional.empty());
    }

    @Test
    void aMenuRunsItsActionAndTicksAToggleAsItStandsNow() {
        open(Blueprint.EMPTY);
        clickOn("_View").clickOn(Action.DARK_THEME.label());
        waitUntil(() -> session.shell().theme().get() == Theme.LIGHT);
        clickOn("_View").clickOn(Action.DARK_THEME.label());
        waitUntil(() -> session.shell().theme().get() == Theme.DARK);
    }

    @Test
    void aButtonShowsItsTooltipUnderTheMouse() {
        open(Blueprint.EMPTY);
        moveTo("#" + Action.COMMAND_PALETTE.name());
        waitUntil(() -> listWindows().stream()
                .anyMatch(
                        shown -> shown instanceof Tooltip tip && tip.getText().equals(Action.COMMAND_PALETTE.hint())));
    }

    @Test
    void aFoldedPanelLeavesItsRoomToTheOthersUntilItIsShown() {
        open(Blueprint.EMPTY);
        Region details = lookup("#details").query();
        double usual = onUi(details::getHeight);
        clickOn(named(".workbench", "Watch panel"));
        waitUntil(() -> details.getHeight() > usual + 50);
        show(Panel.WATCH);
        waitUntil(() -> Math.abs(details.getHeight() - usual) < 2);
    }

    @Test
    void aFileDroppedOnTheWindowOpens(@TempDir Path folder) throws IOException {
        Path file = Files.copy(Path.of("samples/kill-zone.json"), folder.resolve("my level.json"));
        Node source = lookup(".status-line .status-label").query();
        source.setOnDragDetected(event -> source.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(DataFormat.FILES, List.of(file.toFile()))));
        drag(source).moveBy(0, -30).dropBy(0, -30);
        waitUntil(() -> window.stage().getTitle().startsWith("my level.json"));
    }

    @Test
    void helpOpensAtTheSelectedNodesType() {
        open(graph().node("n", "Debounce").build());
        interact(() -> session.navigation().reveal(new Place.OfNode(Content.LONE, "n")));
        push(KeyCode.F1);
        waitUntil(() -> listWindows().size() == 2);
        assertThat(lookup("#reference-title").<Label>query().getText()).isEqualTo("Debounce");
    }

    @Test
    void everyActionIsHandledAndEveryControlHasAName() {
        open(ContentFile.read(Path.of("samples/keys-and-doors.json")).content());
        Panels.ALL.forEach(entry -> show(entry.panel()));
        assertThat(session.shell()
                        .actions()
                        .all()
                        .filter(action -> !session.shell().actions().isHandled(action)))
                .isEmpty();
        assertThat(onUi(() -> lookup((Node node) -> node instanceof Control
                                && node.isFocusTraversable()
                                && node.isVisible()
                                && nameOf(node).isBlank())
                        .queryAll()))
                .isEmpty();
    }
}
