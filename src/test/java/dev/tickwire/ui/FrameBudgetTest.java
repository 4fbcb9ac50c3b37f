package dev.tickwire.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.ui.canvas.GraphEditor;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.details.DetailsPanel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** With no time at all in any frame, the window comes to look the same as with all the time it wants. */
class FrameBudgetTest extends WindowTest {
    private static final Document SAMPLE =
            DocumentFile.open(Path.of("samples", "damage-cascade.json")).document();

    private static final Entity LAMP = new Entity(Graphs.json("""
            {'class': 'Lamp', 'name': 'Lamp', 'events': {'tick$': 'Log'},
             'config': {'color': 255, 'shadow': {'soft': false}, 'aim': {'x': 1, 'y': 2}, 'steps': [{'at': 1}]}}""").asObj());

    private void leaveNoTime() {
        interact(() -> FrameBudget.allow(Duration.ZERO));
    }

    @AfterEach
    void restoreTime() {
        interact(() -> FrameBudget.allow(FrameBudget.USUAL));
    }

    private void select(Selection selection) {
        interact(() -> session.navigation().selection().set(selection));
    }

    private Node details() {
        return lookup(node -> node instanceof DetailsPanel).query();
    }

    /** The controls of a page, in their order. */
    private static Stream<String> fieldsIn(Node node) {
        if (node instanceof ScrollPane scroll) {
            return fieldsIn(scroll.getContent());
        }
        if (node instanceof Pane pane) {
            return pane.getChildren().stream().filter(Node::isManaged).flatMap(FrameBudgetTest::fieldsIn);
        }
        String text = node instanceof TextInputControl field
                ? field.getText()
                : node instanceof Labeled label ? label.getText() : "";
        return Stream.of(nameOf(node) + ": " + text);
    }

    private void assertPageIsWhole() {
        Node shown = details();
        // A new panel builds its first page in one go.
        interact(() -> assertThat(fieldsIn(shown).toList())
                .isNotEmpty()
                .isEqualTo(
                        fieldsIn(new DetailsPanel(session, window.debugger())).toList()));
    }

    @Test
    void piecesRunInTheirOrderAndOneToAFrame() {
        List<Integer> ran = new ArrayList<>();
        List<Integer> counts = new ArrayList<>();
        leaveNoTime();

        interact(() -> {
            window.stage().getScene().addPostLayoutPulseListener(() -> counts.add(ran.size()));
            IntStream.range(0, 3).forEach(piece -> FrameBudget.later(() -> ran.add(piece)));
        });

        assertThat(onUi(() -> List.copyOf(ran))).containsExactly(0, 1, 2);
        assertThat(onUi(() -> List.copyOf(counts))).containsSubsequence(0, 1, 2, 3);
    }

    @Test
    void everyKindOfPageEndsAsIfItWereBuiltInOneGo() {
        Level level = SAMPLE.content().asLevel();
        int lamp = level.entities().size();
        open(SAMPLE.withContent(level.withEntities(
                Stream.concat(level.entities().stream(), Stream.of(LAMP)).toList())));
        waitUntil(() -> session.editing().checks().areDone());
        Stream<Selection> nodes = level.blueprintOrEmpty("referee").nodes().stream()
                .limit(2)
                .map(node -> Selection.ofItems("referee", List.of(Item.node(node.id()))));
        Stream<Selection> others = Stream.of(
                Selection.ofEntities(List.of(lamp)),
                Selection.ofEntities(List.of(0, 2, 3)),
                new Selection.OfBlueprint("health"),
                Selection.LEVEL);
        interact(() -> session.navigation().reveal(new Place.OfBlueprint("referee")));
        leaveNoTime();

        Stream.concat(nodes, others).forEach(selection -> {
            select(selection);
            assertPageIsWhole();
        });
    }

    @Test
    void aPageThatIsHalfBuiltFollowsAnEditOfWhatItShows() {
        open(Level.EMPTY.withEntities(List.of(LAMP)));
        Node shown = details();
        List<Long> sizes = new ArrayList<>();
        Level bare = Level.EMPTY.withEntities(
                List.of(new Entity(LAMP.json().without("config").without("events"))));
        leaveNoTime();

        interact(() -> {
            session.navigation().selection().set(Selection.ofEntities(List.of(0)));
            Platform.runLater(() -> {
                sizes.add(fieldsIn(shown).count());
                assertThat(session.editing().apply("Strip", document -> document.withContent(bare)))
                        .isTrue();
            });
        });
        waitUntil(() -> session.editing().checks().areDone());

        assertThat(onUi(() -> fieldsIn(shown).count())).isGreaterThan(sizes.get(0));
        assertPageIsWhole();
    }

    @Test
    void typingGoesOnInAPageThatTakesOverTheFocus() {
        open(SAMPLE);
        interact(() -> session.navigation().reveal(new Place.OfEntity(0)));
        clickOn(named(".page", "Position x"));
        leaveNoTime();

        select(Selection.ofEntities(List.of(2)));
        push(KeyCode.SHORTCUT, KeyCode.A).write("77").push(KeyCode.ENTER);

        assertThat(document().content().asLevel().entities().get(2).position().x())
                .isEqualTo(77);
    }

    @Test
    void aNewGraphFillsTheCanvasOverSomeFramesAndAnEditInOne() {
        open(SAMPLE);
        interact(() -> session.navigation().reveal(new Place.OfBlueprint("referee")));
        waitUntil(() -> session.editing().checks().areDone());
        int[] whole = canvasPixels();
        interact(() -> session.navigation().reveal(new Place.OfBlueprint("health")));
        leaveNoTime();

        interact(() -> {
            session.navigation().reveal(new Place.OfBlueprint("referee"));
            assertThat(pixelsOf(lookup(".graph-viewport").query())).isNotEqualTo(whole);
        });
        assertThat(canvasPixels()).isEqualTo(whole);

        List<int[]> firstFrame = new ArrayList<>();
        interact(() -> {
            CanvasModel canvas =
                    lookup(".graph-editor").queryAs(GraphEditor.class).model();
            canvas.select(canvas.graph().items());
            firstFrame.add(pixelsOf(lookup(".graph-viewport").query()));
        });
        assertThat(canvasPixels()).isNotEqualTo(whole).isEqualTo(firstFrame.get(0));
    }

    private int[] canvasPixels() {
        return onUi(() -> pixelsOf(lookup(".graph-viewport").query()));
    }

    private static int[] pixelsOf(Node node) {
        WritableImage image = node.snapshot(null, null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    @Test
    void rowsWithoutAnItemStayBlank() {
        open(Graphs.graph().node("add", "Add").link("add", "gone").build());
        leaveNoTime();

        show(Panel.PROBLEMS);
        waitUntil(() -> session.editing().checks().areDone()
                && lookup("#problem-list .row").tryQuery().isPresent());

        assertThat(onUi(() -> lookup(node -> node instanceof ListCell<?> cell && cell.isEmpty())
                        .queryAllAs(Labeled.class)))
                .isNotEmpty()
                .allMatch(cell -> cell.getGraphic() == null);
    }

    @Test
    void everyRowOfAListGetsItsContent() {
        leaveNoTime();

        open(SAMPLE);

        waitUntil(() -> lookup("#level-tree .level-row").queryAll().size() > 5);
        assertThat(onUi(() -> lookup("#level-tree .list-cell").queryAllAs(Labeled.class).stream()
                        .filter(cell -> cell.getAccessibleText() != null && cell.getGraphic() == null)
                        .toList()))
                .isEmpty();
    }
}
