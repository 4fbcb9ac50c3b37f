package dev.tickwire.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import org.junit.jupiter.api.Test;

class GameStepsTest {
    private static final Program YARD = Runs.level()
            .blueprint(
                    "gate",
                    Graphs.graph()
                            .node("in", "Relay")
                            .node("tell", "Emit", "{'name': 'passed'}")
                            .input("in", "in")
                            .link("in", "tell"))
            .blueprint(
                    "clock",
                    Graphs.graph()
                            .node("start", "OnStart")
                            .node("wait", "Delay", "{'seconds': 1}")
                            .node("tell", "Emit", "{'name': 'rang'}")
                            .chain("start", "wait", "tell"))
            .entityJson(
                    "{'class': 'Trigger', 'name': 'Gate', 'config': {'dimensions': {'x': 50, 'y': 50}}, 'events': {'onEntityEntered': 'gate', 'onSpawned$': 'clock'}}")
            .entityJson(
                    "{'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Ball', 'config': {'radius': 5, 'linearVelocity': {'x': 60, 'y': 0}}}")
            .program();

    private static void assertPasses(int ticks, String steps, String expect) {
        Value json = Graphs.json("{'version': 2, 'physics': false, 'ticks': " + ticks + ", 'steps': [" + steps
                + "], 'expect': [" + expect + "]}");
        assertThat(TestRun.of(YARD, json, new Coverage()).explanation()).isEmpty();
    }

    @Test
    void aFrameHasItsOwnLengthAndNothingMovesOrTouchesInIt() {
        assertPasses(3, "{'tick': 1, 'frame': 400}, {'tick': 2, 'frame': 600}", """
{'event': 'rang', 'tick': 2}, {'entity': 'Ball', 'position': {'x': 0}, 'tick': 2},
{'event': 'passed', 'times': 1}, {'event': 'passed', 'tick': 3}, {'entity': 'Ball', 'position': {'x': 1}}""");
    }

    @Test
    void aContactReachesBindingsAndBusAndIsNotFoundAgainAfterTheFrames() {
        assertPasses(
                5,
                "{'tick': 1, 'frame': 10}, {'tick': 1, 'entity': 'Gate', 'contact': 'onEntityEntered', 'value': {'$entity': 'Ball'}}",
                "{'event': 'passed', 'tick': 1}, {'event': 'passed', 'times': 1}, {'event': 'trigger', 'times': 1}");
    }

    @Test
    void whatWasRemovedTouchesNothingAndWhatTheGameAddedCanBeNamed() {
        assertPasses(
                2,
                """
{'tick': 1, 'frame': 10}, {'tick': 1, 'remove': 'Ball'}, {'tick': 1, 'add': 'Hero', 'class': 'Knight'},
{'tick': 2, 'frame': 10}, {'tick': 2, 'entity': 'Gate', 'contact': 'onEntityEntered', 'value': {'$entity': 'Ball'}},
{'tick': 1, 'entity': 'Hero', 'position': {'x': 7}},
{'tick': 1, 'entity': 'Gate', 'contact': 'onEntityEntered', 'value': {'$entity': 'Hero'}}""",
                "{'event': 'passed', 'times': 1}, {'entity': 'Ball', 'inWorld': false}, {'entity': 'Hero', 'position': {'x': 7}}");
    }
}
