package dev.tickwire.ui.debug.input;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.WindowTest;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.TextField;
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

    @Test
    void theSecondOfTwoVariablesOfOneNameIsSetAndTheFirstIsLeft() {
        open(Runs.level()
                .entity(
                        "A",
                        graph().node("own", "Variables", "{'variables': {'n': 1}}")
                                .node("inner", "Subgraph", "{'blueprint': 'counter'}"))
                .program()
                .content()
                .asLevel()
                .withBlueprint(
                        "counter",
                        graph().node("own", "Variables", "{'variables': {'n': 2}}")
                                .build()));
        interact(() -> window.debugger().load(Scenario.IDLE, 1));
        waitUntil(() -> variables().size() == 2);
        Platform.runLater(() -> new InputDialogs(session, window.debugger())
                .setVariable(variables().get(1)));
        TextField value = (TextField) named(".dialog-pane", "value");
        assertThat(value.getText()).isEqualTo("2");
        clickOn(value).push(KeyCode.SHORTCUT, KeyCode.A).write("9", 0);
        clickOn(named(".dialog-pane", "Set"));
        waitUntil(() -> !window.debugger().moment().get().nextInputs().isEmpty());
        Step step = onUi(() -> window.debugger().moment().get().nextInputs().get(0));
        assertThat(step.toJson()).isEqualTo(Graphs.json("{'entity': 'A', 'set': 'n', 'which': 2, 'value': 9}"));
        assertThat(Step.read(step.toJson())).isEqualTo(step);

        interact(() -> session.shell().actions().run(Action.STEP_TICK));
        waitUntil(() -> variables().get(1).value().equals(Value.of(9)));
        assertThat(onUi(this::variables).get(0).value()).isEqualTo(Value.of(1));
    }

    private List<RunState.Variable> variables() {
        return window.debugger().moment().get().state().variables();
    }
}
