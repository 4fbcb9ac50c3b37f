package dev.tickwire.sim.expect;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.runtime.plan.Program;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioCheckTest {

    /** Spells out every name. */
    private static final Program PLAIN = Runs.level()
            .types(TypesFormat.read(Graphs.json("""
                    {'events': {'sends': ['paid'], 'hears': ['quit']},
                     'nodes': {'Meter': {'outputs': {'level': 'number'}}}}""")))
            .entity(
                    "Door",
                    graph().node("vars", "Variables", "{'variables': {'opened': 0}}")
                            .node("tell", "Emit", "{'name': 'creak'}")
                            .node("poke", "EmitTo", "{'name': 'poke', 'target': 'Hud'}")
                            .node("hear", "Listen", "{'name': 'knock'}")
                            .node("key", "OnKey", "{'key': 'e'}")
                            .node("show", "ShowText")
                            .node("load", "TrackResource", "{'url': 'door.png'}")
                            .node("meter", "Meter")
                            .node("own", "Undeclared")
                            .logs("swing")
                            .link("own.ended", "swing.in")
                            .input("open", "tell")
                            .output("done", "tell"))
            .entityJson("{'class': 'Trigger', 'name': 'Plate', 'config': {'dimensions': {'x': 1, 'y': 1}}}")
            .entityJson("{'class': 'Rock'}")
            .blueprint("ball", graph().logs("bounce"))
            .settings(
                    "{'variables': {'score': 0}, 'templates': {'Ball': {'class': 'Thing', 'events': {'onSpawned$': 'ball'}}}}")
            .program();

    /** Works out every name, from an expression, a link or the incoming value. */
    private static final Program COMPUTING = Runs.lone(graph().node("start", "OnLoad")
                    .node("tell", "Emit", "{'name': {'$expr': '\\'hit\\' + 1'}}")
                    .node("log", "Log", "{'label': {'$expr': '\\'hit\\' + 1'}}")
                    .node("show", "ShowText", "{'slot': {'$expr': '\\'hit\\' + 1'}}")
                    .node("track", "TrackResource", "{'url': {'$expr': '\\'hit\\' + 1'}}")
                    .node("poke", "EmitTo", "{'name': 'poke'}")
                    .node("any", "OnEvent")
                    .node("key", "OnKey", "{'key': {'$expr': '\\'A\\''}}")
                    .input("poke", "poke")
                    .chain("start", "tell", "log", "show", "track"))
            .program();

    private static Verdict check(Program program, String steps, String expect) {
        return TestRun.of(
                program,
                Graphs.json("{'ticks': 5, 'steps': [" + steps + "], 'expect': [" + expect + "]}"),
                new Coverage());
    }

    private static Verdict ofStep(Program program, String keys) {
        return check(program, "{'tick': 1, " + keys + "}", "{'error': 'x', 'never': true}");
    }

    private static List<String> only(String message) {
        return message == null ? List.of() : List.of(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'emit': 'knock', 'to': 'Door' |
            'emit': 'quit' |
            'emit': 'kncok' | emit: the level has no event "kncok". Did you mean "knock"?
            'emit': 'knock', 'to': 'Dor' | to: the level has no entity "Dor". Did you mean "Door"?
            'emit': 'knock', 'value': [{'$entity': 'Plat'}] | value: the level has no entity "Plat". Did you mean "Plate"?
            'press': 'KeyE' |
            'release': 'Q' | release: the level has no key "Q". It has E.
            'entity': 'Door', 'input': 'open' |
            'entity': 'Door', 'input': 'opne' | input: Door has no input "opne". Did you mean "open"?
            'entity': 'Plate', 'input': 'open' | input: Plate has no input "open". It has none at all.
            'entity': 'Dor', 'input': 'open' | entity: the level has no entity "Dor". Did you mean "Door"?
            'entity': 'Plate', 'fire': 'onEntityLeft', 'value': {'$entity': 'Ball_2'} |
            'entity': 'Plate', 'fire': 'onEntityLetf' | fire: Plate has no entity event "onEntityLetf". Did you mean "onEntityLeft"?
            'entity': 'Plate', 'fire': 'onEntityLeft', 'value': 3 | value: onEntityLeft gives a value of type entity, not the number 3
            'entity': 'Door', 'node': 'own', 'pin': 'ended' |
            'entity': 'Door', 'node': 'own', 'pin': 'endd' | pin: node "own" has no pin "endd". Did you mean "ended"?
            'entity': 'Door', 'node': 'metre', 'pin': 'level' | node: Door has no node "metre". Did you mean "meter"?
            'entity': 'Door', 'node': 'meter', 'pin': 'level', 'value': '3' | value: level gives a value of type number, not the text "3"
            'resource': 'door.png' |
            'resource': 'dor.png' | resource: the level has no resource "dor.png". Did you mean "door.png"?
            'set': 'score', 'value': 'any' |
            'set': 'opend', 'entity': 'Door' | set: Door has no variable "opend". Did you mean "opened"?
            'entity': 'L__Rock_2', 'position': {'x': 1, 'z': 0} |
            'entity': 'Plate', 'velocity': {'z': 1} | velocity.z: a 2D level has no z
            """)
    void aStepIsRefusedUnlessSomethingCanTakeIt(String keys, String error) {
        Verdict check = ofStep(PLAIN, keys);
        assertThat(check.refusals()).isEqualTo(only(error == null ? null : "steps[0]." + error));
        assertThat(check.warnings()).noneMatch(warning -> warning.matches("(steps|expect).*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'event': 'creak', 'by': {'$entity': 'Door'}, 'to': null |
            'event': 'paid' |
            'event': 'poke', 'to': 'Hud' |
            'event': 'trigger', 'data': {'phase': 'enter', 'trigger': 'Plate', 'other': 'Ball_7'} |
            'event': 'trigger', 'data': {'phase': 'enter', 'trigger': 'Plat', 'other': null} | data: the level has no entity "Plat". Did you mean "Plate"?
            'event': 'collision', 'data': {'a': 'Door'} | data: data is compared whole, so it needs phase (start or end), a and b
            'event': 'craek' | event: the level has no event "craek". Did you mean "creak"?
            'event': 'creak', 'by': 'door' | by: the level has no entity "door". Did you mean "Door"?
            'event': 'poke', 'to': 'Hdu' | to: the level has no entity "Hdu". Did you mean "Hud"?
            'output': 'done', 'entity': 'Door' |
            'output': 'dnoe' | output: the level has no output "dnoe". Did you mean "done"?
            'log': 'bounce', 'entity': 'Ball_12' |
            'log': 'swign' | log: the level has no log label "swign". Did you mean "swing"?
            'log': 'bounce', 'entity': 'Ball_0' | entity: the level has no entity "Ball_0". It has Door, Plate, L__Rock_2, Ball_1.
            """)
    void anAbsenceIsRefusedUnlessSomethingCanProduceIt(String keys, String error) {
        Verdict check = check(PLAIN, "", "{'never': true, " + keys + "}");
        assertThat(check.refusals()).isEqualTo(only(error == null ? null : "expect[0]." + error));
        assertThat(check.warnings()).noneMatch(warning -> warning.matches("(steps|expect).*"));
    }

    @Test
    void anEmptySlotMustBeOneThatTheLevelWritesTo() {
        assertThat(check(PLAIN, "", "{'text': 'message', 'value': ''}").refusals())
                .isEmpty();
        assertThat(check(PLAIN, "", "{'text': 'mesage', 'value': ''}").refusals())
                .containsExactly("expect[0].text: the level has no text slot \"mesage\". Did you mean \"message\"?");
    }

    @Test
    void aStepOrExpectationAfterTheLastTickIsRefused() {
        assertThat(check(PLAIN, "{'tick': 5, 'press': 'E'}, {'tick': 6, 'press': 'E'}", "")
                        .refusals())
                .containsExactly("steps[1].tick: the run ends with tick 5, so it never gets there");
        assertThat(check(PLAIN, "", "{'event': 'creak', 'never': true, 'tick': 6}")
                        .refusals())
                .containsExactly("expect[0].tick: the run ends with tick 5, so it never gets there");
    }

    @Test
    void aStepForAResourceThatHasSettledIsRefused() {
        String steps =
                "{'tick': 0, 'resource': 'hit1', 'seconds': 0}, {'tick': %d, 'resource': 'hit1', 'seconds': 0, 'fail': true}";
        assertThat(check(COMPUTING, steps.formatted(1), "").refusals()).isEmpty();
        assertThat(check(COMPUTING, steps.formatted(2), "").refusals())
                .containsExactly("steps[1].tick: the resource has settled by tick 1, so this step would be ignored");
    }

    @Test
    void whatTheScenarioSendsAndExpectsItselfCounts() {
        Verdict check = check(PLAIN, "{'tick': 1, 'emit': 'own'}", "{'event': 'own'}");
        assertThat(check.refusals()).isEmpty();
        assertThat(check.warnings()).noneMatch(warning -> warning.matches("(steps|expect).*"));
    }

    @Test
    void aRealNameThatCannotOccurWhereItIsExpectedIsPointedOut() {
        Verdict check = check(
                PLAIN,
                "{'tick': 1, 'emit': 'paid'}",
                "{'event': 'knock', 'never': true}, {'log': 'swing', 'entity': 'Plate', 'never': true}");
        assertThat(check.refusals()).isEmpty();
        assertThat(check.warnings())
                .filteredOn(warning -> warning.endsWith("tests nothing"))
                .containsExactly(
                        "steps[0].emit: the level cannot hear the event \"paid\", so this tests nothing",
                        "expect[0].event: the level cannot produce the event \"knock\", so this tests nothing",
                        "expect[1].log: Plate cannot produce the log label \"swing\", so this tests nothing");
    }

    @Test
    void aComputedNameCannotBeCheckedUnlessTheRunComesUpWithIt() {
        String steps =
                "{'tick': 0, 'resource': 'NAME'}, {'tick': 1, 'press': 'a'}, {'tick': 1, 'input': 'poke', 'value': {'$entity': 'hit1'}}";
        String expect =
                "{'event': 'NAME'}, {'log': 'NAME'}, {'text': 'NAME', 'value': ''}, {'event': 'poke', 'to': 'NAME'}";
        Verdict seen = check(COMPUTING, steps.replace("NAME", "hit1"), expect.replace("NAME", "hit1"));
        assertThat(seen.refusals()).isEmpty();
        assertThat(seen.warnings()).isEmpty();

        Verdict unseen = check(
                COMPUTING,
                steps.replace("NAME", "hit2") + ", {'tick': 1, 'emit': 'x'}, {'tick': 1, 'press': 'B'}",
                expect.replace("NAME", "hit2"));
        assertThat(unseen.refusals()).isEmpty();
        assertThat(unseen.warnings()).hasSize(7).allMatch(warning -> warning.contains("could not be checked"));
    }
}
