package dev.tickwire.ui.canvas;

import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Drawn;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Value;
import dev.tickwire.ui.canvas.paint.Ink;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** What a hand that is used to Unreal tries. */
class HandTest extends CanvasTest {
    private static final Point GROUND = new Point(200, 260);

    private static Graphs waiting() {
        return Graphs.graph()
                .node("start", "OnStart")
                .node("wait", "Delay", "{'seconds': 2}")
                .link("start", "wait");
    }

    private Value settingsOf(String id) {
        return graph().requireNode(id).settings();
    }

    @Test
    void draggingBackFromAParameterGivesANodeThatRunsFirstInOneUndoStep() {
        openAt(waiting(), 48, 48, 368, 48);
        dragBetween(input("wait", "seconds"), GROUND);
        pick("Random");
        assertThat(Drawn.links(graph()))
                .containsExactly("start.out random.in", "random.out wait.seconds", "start.out wait.in");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(links()).containsExactly("start.out>wait.in");
    }

    @Test
    void aPinIsPromotedFromItsMenuAndItsVariableIsThenOfferedAsAnExpression() {
        openAt(waiting().node("other", "Delay"), 48, 176, 368, 176, 592, 176);
        click(input("wait", "seconds"), MouseButton.SECONDARY);
        clickOn("Promote to variable…");
        clickOn("Promote");
        waitUntil(() -> model().graph().blueprint().nodes().size() == 4);
        dragBetween(input("other", "seconds"), new Point(560, 100));
        pick("Get seconds");

        assertThat(graph().blueprint().nodes().get(3).settings()).isEqualTo(json("{'variables': {'seconds': 2}}"));
        assertThat(List.of(settingsOf("wait"), settingsOf("other")))
                .containsOnly(json("{'seconds': {'$expr': 'vars.seconds'}}"));
        assertThat(types()).hasSize(4);
    }

    @Test
    void aHeldKeyAndAClickAddItsNodeOnTheGroundOrInALink() {
        openAt(waiting(), 48, 48, 560, 48);
        holding(KeyCode.B, () -> click(GROUND));
        holding(KeyCode.S, () -> click(GROUND.plus(256, 0)));
        holding(KeyCode.D, () -> click(onLink(0)));
        click(GROUND.plus(-160, 0));

        assertThat(types()).containsExactly("OnStart", "Delay", "Branch", "Sequence", "Delay");
        assertThat(Drawn.links(graph())).containsExactly("start.out delay.in", "delay.out wait.in");
    }

    @Test
    void aVariableFromTheLevelPanelIsGotOrSetAsTheKeyOrThePinSays() {
        Level level = Level.EMPTY
                .withBlueprint("main", waiting().build())
                .withSettings(
                        new LevelSettings(json("{'variables': {'pause': 1}}").asObj()));
        openHome(placed(level, "main", 48, 48, 368, 48));
        dragVariable(GROUND, KeyCode.SHORTCUT);
        dragVariable(GROUND.plus(256, 0), KeyCode.ALT);
        dragVariable(input("wait", "seconds"));

        assertThat(types()).containsExactly("OnStart", "Delay", "GetVariable", "SetVariable");
        assertThat(settingsOf("wait")).isEqualTo(json("{'seconds': {'$expr': 'vars.pause'}}"));
    }

    private void dragVariable(Point to, KeyCode... held) {
        Point2D row = point("pause").query();
        press(held);
        pointAt(row);
        press(MouseButton.PRIMARY);
        Stream.of(row.add(12, 0), row.add(24, 0), screen(to).add(-2, 0), screen(to))
                .forEach(this::pointAt);
        release(MouseButton.PRIMARY).release(held);
    }

    @Test
    void theRunningOutlineLeavesATagWhole() {
        openAt(
                Graphs.graph()
                        .node("start", "OnStart")
                        .node("roll", "Random", "{'whole': true}")
                        .link("start", "roll"),
                48,
                48,
                368,
                48);
        Box node = graph().box(Item.node("roll"));
        push(KeyCode.F10);
        waitUntil(() -> model().selected().contains(Item.node("start")));
        push(KeyCode.F10);
        waitUntil(() -> model().selected().contains(Item.node("roll"))
                && shows(Box.around(new Point(node.x() + 16, node.bottom()), 4), Ink.RUNNING));
        assertThat(onUi(() -> shows(Box.around(new Point(node.centre().x(), node.bottom()), 6), Ink.RUNNING)))
                .isFalse();
    }

    @Test
    void theShortcutSheetOpensAndListsTheseGestures() {
        openAt(waiting(), 48, 48, 368, 48);
        push(KeyCode.SHIFT, KeyCode.F1);
        waitUntil(() ->
                Window.getWindows().stream().anyMatch(shown -> shown.getScene().lookup(".shortcut-sheet") != null));
        assertThat(onUi(() -> Window.getWindows().stream()
                        .flatMap(shown -> shown.getScene().getRoot().lookupAll(".shortcut-sheet .keycap").stream())
                        .map(key -> ((Label) key).getText())
                        .toList()))
                .contains("B + click", "Alt-drag it from Level", "V");
    }

    @Test
    void aGraphTooLargeToReadWholeOpensOnItsFirstEvent() {
        open(placed(
                waiting().node("far", "Relay").node("unused", "OnTick").build(),
                Content.LONE,
                2000,
                3000,
                2400,
                3000,
                9000,
                0,
                0,
                0));
        waitUntil(() -> model().view().width() > 0 && !model().isLoading());

        assertThat(camera().scale()).isEqualTo(0.75);
        assertThat(onUi(() -> model().view().visible())
                        .contains(graph().bounds(List.of(Item.node("start"), Item.node("wait")))))
                .isTrue();
    }
}
