package dev.tickwire.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Level;
import dev.tickwire.model.Value;
import dev.tickwire.ui.Action;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class KeyboardTest extends CanvasTest {
    @Test
    void aGraphIsBuiltByKeyboardAlone() {
        openAt(Graphs.graph());
        push(KeyCode.I);
        push(KeyCode.TAB);
        pick("Counter");
        push(KeyCode.TAB);
        pick("Emit");
        enterInPlace("opened");
        push(KeyCode.O);
        String counter = graph().blueprint().nodes().get(0).id();
        String emit = graph().blueprint().nodes().get(1).id();
        List<String> chain = List.of("in.>" + counter + ".in", counter + ".out>" + emit + ".in", emit + ".out>out.");
        assertThat(links()).isEqualTo(chain);
        assertThat(graph().requireNode(emit).settings().get("name")).isEqualTo(Value.of("opened"));

        push(KeyCode.SHORTCUT, KeyCode.LEFT);
        push(KeyCode.L);
        pick("Counter reset");
        assertThat(links()).contains(emit + ".out>" + counter + ".reset");

        type(KeyCode.P, KeyCode.W, KeyCode.DELETE);
        assertThat(links()).isEqualTo(chain);
    }

    @Test
    void linkToOffersAnotherNodeBeforeTheNodesOwnPins() {
        openAt(Graphs.graph().node("a", "Increment").node("b", "Relay"), 48, 48, 448, 48);
        clickOn(screen(header("a"))).push(KeyCode.L);
        pick("");
        assertThat(links()).containsExactly("a.out>b.in");
    }

    @Test
    void theNewestNodeOfAChainStaysClearOfTheMinimapsEdge() {
        openAt(Graphs.graph());
        push(KeyCode.I);
        for (int i = 0; i < 3; i++) {
            push(KeyCode.TAB);
            pick("Counter");
        }
        double newest = graph().bounds(selected()).right();
        assertThat(onUi(() -> model().view().visible().right()) - newest).isGreaterThanOrEqualTo(200);
    }

    @Test
    void arrowsWalkAndNudgeAndTheSelectionCanBeAligned() {
        openThree(graph -> graph);
        click(header("a"));
        push(KeyCode.SHORTCUT, KeyCode.RIGHT);
        push(KeyCode.RIGHT);
        assertThat(corner("b")).isEqualTo(new Point(384, 48));

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DOWN);
        push(KeyCode.SHIFT, KeyCode.D);
        assertThat(corner("c")).isEqualTo(new Point(384, 176));

        push(KeyCode.SHORTCUT, KeyCode.Z);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(onUi(session.editing().modified()::get)).isFalse();
    }

    @Test
    void aNodeIsSplicedIntoTheChosenLinkThenCollapsedAndExpanded() {
        openHome(placed(
                Level.EMPTY.withBlueprint(
                        "outer",
                        Graphs.graph()
                                .node("start", "OnStart")
                                .logs("log")
                                .link("start", "log")
                                .build()),
                "outer",
                32,
                48,
                432,
                48));
        click(header("start"));
        type(KeyCode.P, KeyCode.W, KeyCode.TAB);
        pick("Counter");
        String counter = selected().iterator().next().id();
        assertThat(links()).containsExactly("start.out>" + counter + ".in", counter + ".out>log.in");

        push(KeyCode.SHORTCUT, KeyCode.G);
        clickOn("Collapse");
        waitUntil(() -> session.editing().content().blueprint("outer-part") != null);
        assertThat(types()).containsExactlyInAnyOrder("OnStart", "Log", "Subgraph");

        interact(() -> session.shell().actions().run(Action.EXPAND));
        assertThat(types()).containsExactlyInAnyOrder("OnStart", "Log", "Counter");
    }

    @Test
    void whatIsCutIsPastedIntoAnotherDocumentAndDuplicated() {
        openThree(graph -> graph.link("a", "b"));
        push(KeyCode.SHORTCUT, KeyCode.A);
        push(KeyCode.SHORTCUT, KeyCode.X);
        assertThat(types()).isEmpty();

        openAt(Graphs.graph().logs("log"), 48, 48);
        push(KeyCode.SHORTCUT, KeyCode.V);
        push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(types()).hasSize(7);
        assertThat(links()).hasSize(2);
        assertThat(selected()).hasSize(3);
    }

    @Test
    void keysInTheEditorOnANodeTouchOnlyItsTextAndEscapeDropsIt() {
        openAt(Graphs.graph().logs("log"), 48, 48);
        Document before = document();
        click(header("log"));
        push(KeyCode.ENTER);
        waitUntil(() -> inPlace() != null);
        push(KeyCode.SHORTCUT, KeyCode.A);
        type(KeyCode.DELETE, KeyCode.C, KeyCode.I, KeyCode.ESCAPE, KeyCode.ESCAPE);

        assertThat(document()).isEqualTo(before);
        assertThat(onUi(() -> viewport().isFocused())).isTrue();
    }

    @Test
    void anEventNodeStartsAChainAndEnterEndsTheEditingOfShownText() {
        openAt(Graphs.graph());
        push(KeyCode.TAB);
        pick("begin overlap");
        push(KeyCode.TAB);
        pick("ShowText");
        push(KeyCode.ENTER);
        enterInPlace("Hello");
        push(KeyCode.TAB);
        pick("Destroy");
        assertThat(types()).containsExactly("OnTrigger", "ShowText", "Destroy");
        assertThat(graph().links()).extracting(link -> link.from().pin()).containsExactly("enter", "out");
    }

    @Test
    void shiftEnterStartsANewLineInShownText() {
        openAt(Graphs.graph());
        push(KeyCode.TAB);
        pick("ShowText");
        push(KeyCode.ENTER);
        waitUntil(() -> inPlace() != null && inPlace().getScene().getFocusOwner() instanceof TextArea);
        type(KeyCode.A).push(KeyCode.SHIFT, KeyCode.ENTER).type(KeyCode.B, KeyCode.ENTER);
        assertThat(graph().blueprint().nodes().get(0).settings().get("text").asText())
                .isEqualTo("a\nb");
    }

    @Test
    void aNodeIsReplacedWithAnotherTypeInItsLinks() {
        openThree(graph -> graph.link("a", "b").link("b", "c"));
        click(header("b"));
        push(KeyCode.R);
        waitUntil(() -> searchField() != null);
        interact(() -> searchField()
                .fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, "r", "", KeyCode.UNDEFINED, false, false, false, false)));
        assertThat(onUi(() -> searchField().getText())).isEmpty();
        pick("Branch");
        assertThat(types()).containsExactly("Relay", "Branch", "Relay");
        assertThat(links()).containsExactly("a.out>b.in", "b.true>c.in");
    }

    @Test
    void aButtonLeadsFromAnyGraphToTheScene() {
        openThree(graph -> graph);
        clickOn("#toScene");
        assertThat(onUi(() -> lookup("#centre-tabs")
                        .<TabPane>query()
                        .getSelectionModel()
                        .getSelectedItem()
                        .getText()))
                .isEqualTo("Scene");
    }

    @Test
    void aClickOnATabGivesItsGraphTheKeyboard() {
        openThree(graph -> graph);
        pointAt(onUi(() -> {
            Node tab = window.stage().getScene().lookup("#centre-tabs").lookupAll(".tab-label").stream()
                    .filter(label ->
                            label instanceof Label name && !name.getText().equals("Scene"))
                    .findFirst()
                    .orElseThrow();
            return tab.localToScreen(4, 4);
        }));
        press(MouseButton.PRIMARY).release(MouseButton.PRIMARY);
        push(KeyCode.SHORTCUT, KeyCode.A);
        assertThat(selected())
                .as("with the focus on %s", onUi(() -> window.stage().getScene().getFocusOwner()))
                .hasSize(3);
    }
}
