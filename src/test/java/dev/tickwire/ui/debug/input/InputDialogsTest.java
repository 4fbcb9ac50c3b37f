package dev.tickwire.ui.debug.input;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.model.Null;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.WindowTest;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class InputDialogsTest extends WindowTest {
    @Test
    void whereNoGraphHasAnInputItsShortcutFiresAnOutputOfTheGamesOwnNode() {
        open(graph().node("quest", "AskQuestion")
                .logs("log")
                .link("quest.answered", "log")
                .build());
        interact(() -> window.debugger().load(Scenario.IDLE, 1));
        waitUntil(() -> window.debugger().moment().get().hasStarted());
        targetWindow(window.stage()).push(KeyCode.SHORTCUT, KeyCode.I);
        clickOn(named(".dialog-pane", "Fire"));
        waitUntil(() -> !window.debugger().moment().get().nextInputs().isEmpty());
        assertThat(onUi(() -> window.debugger().moment().get().nextInputs()))
                .containsExactly(new Step.NodeOutput("main", "quest", "answered", Null.NULL));
    }
}
