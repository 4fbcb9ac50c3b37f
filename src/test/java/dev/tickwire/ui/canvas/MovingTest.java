package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Drags;
import dev.tickwire.ui.GraphPath;
import dev.tickwire.ui.canvas.paint.Ink;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Label;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class MovingTest extends CanvasTest {
    private static final Item A = Item.node("a");
    private static final Item B = Item.node("b");
    private static final Item C = Item.node("c");

    @Test
    void aMarqueeSelectsShiftAddsAndTheShortcutKeyToggles() {
        openThree(graph -> graph);
        dragBetween(new Point(30, 30), new Point(100, 100));
        assertThat(selected()).containsExactly(A);
        holding(KeyCode.SHIFT, () -> dragBetween(new Point(330, 30), new Point(400, 100)));
        assertThat(selected()).containsExactly(A, B);
        holding(KeyCode.SHORTCUT, () -> dragBetween(new Point(330, 30), new Point(400, 200)));
        assertThat(selected()).containsExactly(A, C);
        holding(KeyCode.SHORTCUT, () -> click(header("a")));
        assertThat(selected()).containsExactly(C);
        click(new Point(240, 200));
        assertThat(selected()).isEmpty();
    }

    @Test
    void aDragMovesTheSelectionOnTheGridInOneStepAndADragBackIsNone() {
        openThree(graph -> graph.link("a", "b"));
        Document before = document();
        hold(MouseButton.PRIMARY, header("a"), header("a").plus(60, 60));
        pointAt(header("a").plus(2, 1));
        release(MouseButton.PRIMARY);
        assertThat(onUi(() -> session.shell().actions().enabled(Action.UNDO).getValue()))
                .isFalse();

        holding(KeyCode.SHIFT, () -> click(header("b")));
        dragBetween(header("a"), header("a").plus(35, 14));
        assertThat(List.of(corner("a"), corner("b"), corner("c")))
                .containsExactly(new Point(80, 64), new Point(400, 64), new Point(368, 176));
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(document()).isEqualTo(before);
    }

    @Test
    void escapeLostFocusAndACommandCancelADragAndTheNextOneWorks() {
        openThree(graph -> graph.link("a", "b"));
        Document before = document();
        List<Runnable> interruptions = List.of(
                () -> push(KeyCode.ESCAPE),
                () -> interact(() -> window.stage().getScene().getRoot().requestFocus()),
                () -> push(KeyCode.SHORTCUT, KeyCode.A));
        for (Runnable interruption : interruptions) {
            hold(MouseButton.PRIMARY, header("a"), header("a").plus(64, 64));
            interruption.run();
            release(MouseButton.PRIMARY);
            assertThat(document()).isEqualTo(before);
            assertThat(onUi(() -> model().preview().lifted())).isEmpty();
        }
        dragBetween(header("a"), header("a").plus(64, 64));
        assertThat(corner("a")).isEqualTo(new Point(112, 112));
    }

    @Test
    void aCommentIsAddedAroundTheSelectionCarriesItAndCanBeResized() {
        openThree(graph -> graph);
        click(header("c"));
        push(KeyCode.C);
        enterInPlace("Ending");
        Comment comment = graph().layout().comments().get(0);
        assertThat(comment.text()).isEqualTo("Ending");

        Point title = comment.corner().plus(60, 16);
        dragBetween(title, title.plus(-160, 0));
        assertThat(corner("c").x()).isEqualTo(208);

        Box box = graph().layout().comments().get(0).box();
        dragBetween(
                new Point(box.right(), box.centre().y()),
                new Point(448, box.centre().y()));
        assertThat(graph().layout().comments().get(0).box())
                .isEqualTo(new Box(box.x(), box.y(), 448 - box.x(), box.height()));
        assertThat(corner("c").x()).isEqualTo(208);
    }

    @Test
    void aDoubleClickEditsAKeySettingRenamesATerminalAndEntersASubgraph() {
        Blueprint outer = Graphs.graph()
                .node("wait", "Delay")
                .node("sub", "Subgraph", "{'blueprint':'inner'}")
                .input("in", "wait.in")
                .build();
        openHome(placed(
                Level.EMPTY
                        .withBlueprint("outer", outer)
                        .withBlueprint("inner", Graphs.graph().logs("log").build()),
                "outer",
                32,
                48,
                160,
                48,
                368,
                48));
        doubleClick(header("wait"));
        enterInPlace("2.5");
        assertThat(graph().requireNode("wait").settings().get("seconds")).isEqualTo(Value.of(2.5));

        doubleClick(new Point(56, 60));
        enterInPlace("start");
        assertThat(graph().blueprint().inputs().keys()).containsExactly("start");

        doubleClick(header("sub"));
        assertThat(onUi(session.navigation().openBlueprint()::get))
                .isEqualTo(GraphPath.of("outer").into("sub", "inner"));
    }

    @Test
    void nodeTypesVariablesEntitiesTemplatesAndBlueprintsCanBeDroppedIn() {
        openHome(Document.of(Level.EMPTY
                .withEntities(List.of(Entity.of("Player").withName("Hero")))
                .withBlueprint("outer", Blueprint.EMPTY)
                .withBlueprint("inner", Blueprint.EMPTY)));
        drop(Drags.NODE_TYPE, "Delay", new Point(96, 64));
        drop(Drags.ENTITY, "Hero", new Point(288, 64));
        drop(Drags.BLUEPRINT, "inner", new Point(480, 64));
        drop(Drags.TEMPLATE, "Bat", new Point(480, 192));
        drop(Drags.VARIABLE, "high_score", new Point(96, 192));
        clickOn("Set high_score");

        assertThat(types()).containsExactly("Delay", "FindEntity", "Subgraph", "Spawn", "SetVariable");
        assertThat(graph().items().stream()
                        .map(item -> graph().metrics(item).keyText())
                        .skip(1))
                .containsExactly("Hero", "inner", "Bat", "high_score");
        assertThat(graph().box(graph().items().get(0)).corner()).isEqualTo(new Point(48, 48));
    }

    private void drop(DataFormat format, String name, Point at) {
        Label source = new Label(name);
        source.setOnDragDetected(event -> Drags.start(source, format, name));
        interact(() -> {
            editor().getChildren().add(source);
            source.relocate(240, 260);
            editor().layout();
        });
        hold(MouseButton.PRIMARY, new Point(250, 268), at.plus(4, 4));
        pointAt(at);
        release(MouseButton.PRIMARY);
        interact(() -> editor().getChildren().remove(source));
    }

    @Test
    void aDroppedNodeStaysWhereItIsWhileItsEditWaitsAndGoesBackIfThatIsCancelled() {
        openThree(graph -> graph);
        Box before = graph().box(Item.node("a")).grown(4);
        Box after = before.movedBy(0, 224);
        CompletableFuture<Edit> slow = new CompletableFuture<>();
        interact(() -> session.editing().applyInBackground("Slow", document -> slow.join(), edit -> {}));

        hold(MouseButton.PRIMARY, header("a"), header("a").plus(0, 224));
        waitUntil(() -> shows(after, Ink.SELECTION));
        release(MouseButton.PRIMARY);
        assertThat(onUi(() -> shows(after, Ink.SELECTION) && !shows(before, Ink.SELECTION)))
                .isTrue();

        interact(session.editing()::undo);
        slow.complete(document -> document);
        waitUntil(() -> shows(before, Ink.SELECTION) && !shows(after, Ink.SELECTION));
    }
}
