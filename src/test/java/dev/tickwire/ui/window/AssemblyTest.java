package dev.tickwire.ui.window;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.canvas.geometry.Camera;
import dev.tickwire.ui.files.FileCommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A window shows its document first, and builds its controls afterwards. These tests leave that to the window's own pace. */
class AssemblyTest extends WindowTest {
    private static final Path SAMPLE = Path.of("samples", "damage-cascade.json");

    private record Frame(Bounds canvas, Bounds tools, Camera camera, long controls) {
        static Frame of(Scene scene) {
            GraphEditor editor = (GraphEditor) scene.lookup(".graph-editor");
            return new Frame(
                    inScene(editor),
                    inScene(scene.lookup(".graph-tools")),
                    editor.model().view().camera(),
                    scene.getRoot().lookupAll("*").stream()
                            .filter(Control.class::isInstance)
                            .count());
        }

        private static Bounds inScene(Node node) {
            return node.localToScene(node.getLayoutBounds());
        }
    }

    /** Opens a window, and uses it before its first frame. */
    private MainWindow launch(Consumer<MainWindow> use) {
        return onUi(() -> {
            window.stage().hide();
            MainWindow fresh = windows.vacant();
            use.accept(fresh);
            return fresh;
        });
    }

    private static void load(MainWindow into) {
        Document ticking = Document.of(graph().node("tick", "OnTick").build());
        into.session().editing().load(ticking, null, Catalog.standard());
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void theFirstFrameHasTheGraphWhereItStaysAndNoControl(Theme theme) {
        interact(() -> session.shell().theme().set(theme));
        List<Frame> frames = new ArrayList<>();
        Document sample = DocumentFile.open(SAMPLE).document();
        MainWindow fresh = launch(opened -> {
            opened.session().editing().load(sample, null, Catalog.standard());
            Scene scene = opened.stage().getScene();
            scene.addPostLayoutPulseListener(() -> frames.add(Frame.of(scene)));
        });
        waitUntil(() -> fresh.session().shell().assembly().isDone()
                && fresh.session().editing().checks().areDone());

        List<Frame> seen = onUi(() -> List.copyOf(frames));
        Frame last = onUi(() -> Frame.of(fresh.stage().getScene()));
        assertThat(seen.get(0).controls).isZero();
        assertThat(seen.get(0).camera).isNotEqualTo(Camera.HOME);
        assertThat(last.controls).isGreaterThan(50);
        assertThat(seen).extracting(Frame::canvas).containsOnly(last.canvas);
        assertThat(seen).extracting(Frame::camera).containsOnly(last.camera);
        assertThat(seen.get(0).tools.getMinY()).isEqualTo(last.tools.getMinY());
        assertThat(seen.get(0).tools.getWidth()).isCloseTo(last.tools.getWidth(), within(10.0));
    }

    @Test
    void commandsWorkBeforeTheirControlsAreThere() {
        MainWindow fresh = launch(opened -> {
            load(opened);
            opened.session().shell().actions().run(Action.STEP_TICK);
            opened.session().shell().actions().run(Panel.LOG);
        });
        waitUntil(() -> fresh.session().shell().assembly().isDone()
                && fresh.debugger().moment().get().hasStarted());

        assertThat(lookup("#readout").queryLabeled().getText()).startsWith("tick 0");
        assertThat(lookup("#bottom-tabs")
                        .queryAs(TabPane.class)
                        .getSelectionModel()
                        .getSelectedItem()
                        .getText())
                .isEqualTo(Panel.LOG.label());
    }

    @Test
    void theWindowSaysNothingOfProblemsBeforeItHasLookedForThem() {
        Document faulty =
                Document.of(graph().node("add", "Add").link("add", "gone").build());
        Set<String> counts = new HashSet<>();
        MainWindow fresh = launch(opened -> {
            opened.session().editing().load(faulty, null, Catalog.standard());
            opened.session().navigation().show(Panel.PROBLEMS);
            Scene scene = opened.stage().getScene();
            scene.addPostLayoutPulseListener(() -> {
                if (scene.lookup("#error-count") instanceof Labeled count && count.isVisible()) {
                    counts.add(count.getText());
                }
                Stream.of("#problem-errors", "#problem-list .empty-state .label")
                        .flatMap(selector -> scene.getRoot().lookupAll(selector).stream())
                        .filter(label -> Views.ancestry(label).allMatch(Node::isVisible))
                        .forEach(label -> counts.add(((Labeled) label).getText()));
            });
        });
        waitUntil(() -> fresh.session().editing().checks().areDone() && !counts.isEmpty());
        assertThat(onUi(() -> Set.copyOf(counts))).containsExactly("1 error");
    }

    @Test
    void aNoticeBeforeTheFirstFrameIsShown() {
        launch(opened -> opened.session().shell().notifyWarning("Too early"));
        assertThat(lookup(".status-line").queryAs(StatusLine.class).getText()).isEqualTo("Too early");
    }

    @Test
    void aFileThatWasReadAheadOpensWithItsTroubleOnShow(@TempDir Path folder) throws IOException {
        Path level = Files.copy(SAMPLE, folder.resolve("level.json"));
        Files.writeString(folder.resolve("level" + FileNames.LAYOUT), "{ broken");
        Consumer<FileCommands> opening = FileCommands.readAhead(level);
        MainWindow fresh = launch(opened -> opening.accept(opened.files()));

        waitUntil(() -> fresh.stage().getScene().lookup(".file-troubles .notification-bar") instanceof Region bar
                && bar.isVisible()
                && bar.getHeight() > 20
                && Frame.inScene(bar).getWidth() == fresh.stage().getScene().getWidth());
        clickOn(".file-troubles .close-button");
        waitUntil(() -> !lookup(".file-troubles").queryAs(Banner.class).isShowing());
        assertThat(onUi(() -> fresh.session().editing().file().get())).isEqualTo(level);
    }

    @Test
    void aWindowThatIsStillReadingGetsItsStatusBarWithCancel() {
        CountDownLatch never = new CountDownLatch(1);
        MainWindow fresh = launch(opened ->
                opened.session().shell().tasks().run("Opening", () -> never.await(1, TimeUnit.MINUTES), read -> {}));
        waitUntil(() -> fresh.stage().getScene().lookup("#cancel-task") != null);

        clickOn(named(".status-line", "Cancel"));
        waitUntil(() -> fresh.stage().getScene().lookup(".start-page") != null);
        assertThat(onUi(() -> fresh.session().shell().tasks().running().size())).isZero();
    }
}
