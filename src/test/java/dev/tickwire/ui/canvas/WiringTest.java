package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.palette.Picker;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class WiringTest extends CanvasTest {
    @Test
    void draggingFromEitherEndLinksPinsAndANodesBodyTakesTheLinkToo() {
        openThree(graph -> graph);
        dragBetween(output("a", "out"), input("b", "in"));
        dragBetween(input("c", "in"), header("a"));

        assertThat(links()).containsExactly("a.out>b.in", "a.out>c.in");
    }

    @Test
    void aPinTellsItsTypeAndThoseThatCannotTakeTheLinkDimAndTheReasonShows() {
        openAt(Graphs.graph().node("find", "FindEntity").node("wait", "Delay"), 48, 48, 368, 48);
        pointAt(input("wait", "seconds"));
        waitUntil(() -> editor().lookup(".graph-hint").isVisible());
        assertThat(hint()).startsWith("seconds (number)\nParameter");
        hold(MouseButton.PRIMARY, output("find", "out"), input("wait", "seconds"));

        assertThat(hint()).contains("takes number").contains("gives entity");
        assertThat(onUi(() -> model().geometry().node(Item.node("wait")).pins().stream()
                        .filter(model().preview().dimmed())
                        .map(pin -> pin.port().pin())
                        .toList()))
                .containsExactly("seconds", "out");
        release(MouseButton.PRIMARY);
        assertThat(links()).isEmpty();
    }

    @Test
    void aLinkDroppedOnEmptyCanvasOpensAFilteredSearchAndTheNodeArrivesWired() {
        openThree(graph -> graph);
        dragBetween(output("a", "out"), new Point(208, 220));
        waitUntil(() -> searchField() != null);
        assertThat(onUi(() -> ((ListView<?>) searchField().getParent().lookup(".list-view"))
                        .getItems().stream()
                                .map(choice -> ((Picker.Choice) choice).name())
                                .toList()))
                .contains("Delay", "Output")
                .doesNotContain("OnTick", "Input");
        pick("dly");

        assertThat(types()).endsWith("Delay");
        assertThat(links())
                .containsExactly("a.out>" + selected().iterator().next().id() + ".in");

        push(KeyCode.TAB);
        pick("Counter");
        assertThat(links()).as("Tab goes on with the chain").hasSize(2);
    }

    @Test
    void aRightClickSearchesOnTheGroundAndOpensAMenuOnALink() {
        openThree(graph -> graph.link("a", "b").link("a", "c"));
        click(new Point(64, 176), MouseButton.SECONDARY);
        pick("counter");
        assertThat(corner(selected().iterator().next().id())).isEqualTo(new Point(64, 176));

        click(onLink(1), MouseButton.SECONDARY);
        clickOn(Action.FIRE_EARLIER.label());
        assertThat(links()).containsExactly("a.out>c.in", "a.out>b.in");
        assertThat(onUi(() -> model().onlyLink().orElseThrow().order())).isEqualTo("1");
    }

    @Test
    void aShortcutDragMovesAPinsLinksAndAnAltClickBreaksThem() {
        openThree(graph -> graph.link("a", "b"));
        holding(KeyCode.SHORTCUT, () -> dragBetween(input("b", "in"), input("c", "in")));
        assertThat(links()).containsExactly("a.out>c.in");

        holding(KeyCode.ALT, () -> click(output("a", "out")));
        assertThat(links()).isEmpty();
    }

    @Test
    void aNodeDroppedOnAWireIsSplicedInAndCanBeDeletedKeepingTheFlow() {
        openThree(graph -> graph.link("a", "b"));
        dragBetween(header("c"), header("c").plus(-160, -128));
        assertThat(links()).containsExactly("a.out>c.in", "c.out>b.in");

        push(KeyCode.SHIFT, KeyCode.DELETE);
        assertThat(links()).containsExactly("a.out>b.in");
    }

    @Test
    void aDoubleClickBendsAWireAndTheBendCanBeMovedAndRemoved() {
        openThree(graph -> graph.link("a", "b"));
        Point bend = onLink(0);
        doubleClick(bend);
        dragBetween(bend, new Point(257, 161));
        assertThat(graph().layout().bends().values()).containsExactly(List.of(new Point(256, 160)));

        holding(KeyCode.ALT, () -> click(new Point(256, 160)));
        assertThat(graph().layout().bends()).isEmpty();
        assertThat(links()).hasSize(1);
    }

    @Test
    void danglingLinksUndeclaredPinsAndUnknownTypesAreDrawnAndCanBeRemoved() {
        openAt(
                Graphs.graph()
                        .node("a", "Relay")
                        .node("game", "OpenChest")
                        .link("a.oops", "game.lid")
                        .link("game", "gone"),
                48,
                48,
                272,
                48);
        click(onLink(0));
        push(KeyCode.DELETE);
        assertThat(links()).containsExactly("game.out>gone.in");

        click(header("gone"));
        push(KeyCode.DELETE);
        assertThat(links()).isEmpty();
        assertThat(types()).containsExactly("Relay", "OpenChest");
    }

    @Test
    void aWideNodeHeldByItsEndIsSplicedIntoTheLinkUnderThePointer() {
        openAt(
                Graphs.graph()
                        .node("a", "Relay")
                        .node("b", "Relay")
                        .node("c", "Log", "{'label': 'a label that needs a far wider node'}")
                        .link("a", "b"),
                48,
                48,
                256,
                48,
                48,
                224);
        dragBetween(header("c"), onLink(0));
        assertThat(links()).containsExactly("a.out>c.in", "c.out>b.in");
    }
}
