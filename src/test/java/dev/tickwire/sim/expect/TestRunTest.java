package dev.tickwire.sim.expect;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.FormatException;
import dev.tickwire.sim.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestRunTest {

    private static final Graphs GRAPH = graph().node("vars", "Variables", "{'variables': {'n': 0}}")
            .node("add", "Increment", "{'name': 'n'}")
            .node("tell", "Emit", "{'name': 'e'}")
            .node("check", "Assert")
            .logs("never")
            .input("in", "add")
            .input("check", "check")
            .chain("add", "tell")
            .output("done", "tell");

    private static Verdict test(String steps, String expect, Coverage coverage) {
        Scenario scenario = Scenario.read(
                Graphs.json("{'ticks': 5, 'steps': [{'tick': 1, 'input': 'in'}, {'tick': 3, 'input': 'in'}" + steps
                        + "], 'expect': [" + expect + "]}"));
        return TestRun.of(Runs.lone(GRAPH).program(), scenario.toJson(), coverage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'event': 'e', 'data': 2, 'tick': 3, 'by': {'$entity': 'main'}} |
            {'output': 'done', 'times': 2} |
            {'variable': 'n', 'value': 1.0000000001, 'tick': 2} |
            {'event': 'f', 'never': true} |
            {'event': 'e', 'by': null, 'never': true} |
            {'event': 'e', 'to': null, 'times': 2} |
            {'event': 'e', 'data': null, 'never': true} |
            {'event': 'f'} | 5: event "f" / it never happened
            {'event': 'e', 'data': '2'} | 1: event "e" with "2" / event "e" by main with 1 in round 1 of tick 1; event "e" by main with 2 in round 1 of tick 3
            {'event': 'e', 'never': true} | 1: no event "e" / event "e" by main with 1 in round 1 of tick 1
            {'event': 'e', 'times': 1} | 3: event "e", once / it happened 2 times
            {'event': 'e', 'times': 3} | 5: event "e", 3 times / it happened 2 times
            {'variable': 'n', 'value': 3} | 5: variable n is 3 at the end / 2
            {'text': 'hud', 'value': 'x', 'tick': 0} | 0: slot hud shows "x" after tick 0 / ""
            {'entity': 'main', 'position': {'x': 1}} | 5: main is at {x: 1} at the end / it is at {x: 0, y: 0}
            {'entity': 'main', 'position': {'x': 0.3, 'y': 0.4}, 'within': 0.51} |
            {'entity': 'main', 'position': {'x': 0.3, 'y': 0.4}, 'within': 0.49} | 5: main is within 0.49 of {x: 0.3, y: 0.4} at the end / it is at {x: 0, y: 0}
            {'entity': 'mian', 'inWorld': false} | 5: mian is gone at the end / there is no entity "mian"
            """)
    void aFailureSaysWhatWasExpectedAndWhatHappened(String expectation, String failure) {
        assertThat(test("", expectation, new Coverage()).failures())
                .extracting(each -> each.tick() + ": " + each.expected() + " / " + each.actual())
                .isEqualTo(failure == null ? List.of() : List.of(failure));
    }

    @Test
    void aScriptErrorFailsTheTestUnlessItIsExpected() {
        String failing = ", {'tick': 4, 'input': 'check'}";
        assertThat(test(failing, "", new Coverage()).failures())
                .extracting(Failure::tick)
                .containsExactly(4);
        assertThat(test(failing, "{'error': 'assertion'}", new Coverage()).failures())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'evnt': 'e'} | expect[0]: it needs one of
            {'event': 'e', 'value': 1} | expect[0].value: unknown key
            {'event': 'e', 'never': 'yes'} | expect[0].never: expected true or false
            {'entity': 'main', 'position': {'x': '1'}} | expect[0].position: expected x, y or z, each with a number
            {'entity': 'main', 'inWorld': false, 'position': {'x': 1}} | expect[0].position: an entity that is not in the world
            {'entity': 'main', 'position': {}} | expect[0].position: expected x, y or z
            {'entity': 'main', 'position': null} | expect[0].position: expected x, y or z
            {'entity': 'main', 'position': {'x': null}} | expect[0].position: expected x, y or z, each with a number
            {'entity': 'main', 'inWorld': null} | expect[0].inWorld: null is not allowed
            {'event': 'e', 'by': 5, 'never': true} | expect[0].by: expected text
            {'event': 'e', 'to': ['main'], 'never': true} | expect[0].to: expected text
            {'event': 'e', 'round': '1', 'never': true} | expect[0].round: expected a whole number
            {'event': 'e', 'round': 0, 'never': true} | expect[0].round: expected 1 to 8
            {'event': 'e', 'round': 9, 'never': true} | expect[0].round: expected 1 to 8, or 9 with
            {'event': 'e', 'times': 0, 'never': false} | expect[0]: never and times contradict
            {'event': 'e', 'times': 1, 'never': true} | expect[0]: never and times contradict
            {'event': 'e', 'times': -1} | expect[0].times: expected
            {'event': 'e', 'tick': -1, 'never': true} | expect[0].tick: expected
            {'event': 'e', 'log': 'l'} | expect[0].log: unknown key
            {'log': 5, 'never': true} | expect[0].log: expected text
            {'output': 'done', 'entity': true, 'never': true} | expect[0].entity: expected text
            {'text': 'hud', 'value': 3} | expect[0].value: expected text
            {'variable': 'n'} | expect[0]: it needs the value
            """)
    void anExpectationThatCouldPassByMistakeIsRefusedWithItsPath(String expectation, String message) {
        assertThatThrownBy(() -> test("", expectation, new Coverage()))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'tick': 1, 'resource': 'a', 'fail': true, 'value': 1} | steps[2].value: a resource that fails gives no value
            {'tick': 1, 'resource': 'a', 'seconds': '1'} | steps[2].seconds: expected a number
            {'tick': 1, 'press': 'E', 'entity': 'main'} | steps[2].entity: unknown key
            {'tick': 1, 'press': 1} | steps[2].press: expected text
            {'tick': 1, 'entity': 'main', 'position': {'X': 1}} | steps[2].position: expected x, y or z
            {'tick': 1.5, 'press': 'E'} | steps[2].tick: expected a whole number
            {'press': 'E'} | steps[2].tick: expected a whole number
            {'tick': 1, 'emti': 'e'} | steps[2]: it needs one of input, fire
            """)
    void soIsAStep(String step, String message) {
        assertThatThrownBy(() -> test(", " + step, "", new Coverage()))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void coverageAddsUpOverScenarios() {
        Coverage coverage = new Coverage();
        test("", "", coverage);
        assertThat(coverage.neverRan(GRAPH.build()))
                .extracting(missed -> missed.node().id())
                .containsExactly("check", "never");
        test(", {'tick': 4, 'input': 'check'}", "", coverage);
        assertThat(coverage.neverRan(GRAPH.build()))
                .extracting(missed -> missed.node().id())
                .containsExactly("never");
    }
}
