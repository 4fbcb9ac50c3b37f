package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatesTest {
    /** A States node of a, b and c with the variable s. Each enter and exit is logged first, with what s is then. */
    private static Graphs machine() {
        Graphs graph = graph().node("m", "States", "{'states': ['a', 'b', 'c'], 'variable': 's'}")
                .input("go", "m");
        for (String state : List.of("a", "b", "c")) {
            for (String pin : List.of("enter:" + state, "exit:" + state)) {
                logging(graph, pin, "vars.s").link("m." + pin, pin);
            }
        }
        return graph;
    }

    /** Adds a node that logs an expression under its id. */
    private static Graphs logging(Graphs graph, String id, String expression) {
        return graph.node(id, "Value", "{'value': {'$expr': '" + expression + "'}}")
                .node(id + "-log", "Log", "{'label': '" + id + "'}")
                .link(id, id + "-log");
    }

    @Test
    void aChangeAskedForInEnterWaitsUntilEnterHasRunToItsEnd() {
        Graphs graph = machine().link("m.enter:b", "m.go:c").logs("rest").link("m.enter:b", "rest");
        assertThat(Runs.lone(graph).input(2, "go", "'b'").run(3).timedLogs())
                .containsExactly("0 enter:a a", "2 exit:a a", "2 enter:b b", "2 rest b", "2 exit:b b", "2 enter:c c");
    }

    @Test
    void aChangeAskedForInExitFollowsTheOneUnderWay() {
        assertThat(Runs.lone(machine().link("m.exit:a", "m.go:c"))
                        .input(1, "go", "'b'")
                        .run(1)
                        .labels())
                .containsExactly("enter:a", "exit:a", "enter:b", "exit:b", "enter:c");
    }

    @Test
    void nothingOfATickRunsAfterItsExitAndTheNextStateTicksInTheNextTick() {
        Graphs graph = machine()
                .logs("a", "b")
                .link("m.tick:a", "m.go:b")
                .link("m.tick:a", "a")
                .link("m.tick:b", "b");
        assertThat(Runs.lone(graph).run(2).fields("log", "tick", "label"))
                .containsExactly("0 enter:a", "1 a", "1 exit:a", "1 enter:b", "2 b");
    }

    @Test
    void changesThatWaitAreMadeInOrderEachWithItsValueAndLocals() {
        Graphs graph = logging(graph(), "say", "value + local.asked")
                .node("m", "States", "{'states': ['a', 'b', 'c']}")
                .node("each", "ForEach", "{'list': ['c', 'c', 'b']}")
                .node("keep", "Remember", "{'name': 'asked'}")
                .chain("m.enter:a", "each.item", "keep", "m")
                .link("m.enter:b", "say")
                .link("m.enter:c", "say");
        assertThat(Runs.lone(graph).run(0).logs()).containsExactly("say cc", "say bb");
    }

    @Test
    void itEntersItsFirstStateFirstWhereverOnStartStands() {
        Graphs early = graph().node("start", "OnStart").node("m", "States", "{'states': ['a', 'b']}");
        Graphs late = graph().node("m", "States", "{'states': ['a', 'b']}").node("start", "OnStart");
        for (Graphs graph : List.of(early, late)) {
            graph.logs("a", "b").link("start", "m.go:b").link("m.enter:a", "a").link("m.enter:b", "b");
            assertThat(Runs.lone(graph).run(0).labels()).containsExactly("a", "b");
        }
    }

    @Test
    void statesThatSendEachOtherOnForEverGiveOneErrorAndTheNodeWorksOn() {
        Graphs graph = machine().link("m.enter:a", "m.go:b").link("m.enter:b", "m.go:a");
        Runs run = Runs.lone(graph).input(1, "go", "'c'").run(1);
        assertThat(run.errors()).singleElement().asString().contains("more than 256 changes of state in a row");
        assertThat(run.labels()).last().isEqualTo("enter:c");
    }

    @Test
    void settingItsVariableGoesThereAndOnChangedHearsBetweenExitAndEnter() {
        Graphs graph = machine()
                .node("changed", "OnChanged", "{'name': 's'}")
                .logs("heard")
                .link("changed", "heard");
        assertThat(Runs.lone(graph)
                        .at(1, "{'set': 's', 'value': 'c'}")
                        .at(2, "{'set': 's', 'value': 'c'}")
                        .run(2)
                        .logs())
                .containsExactly("enter:a a", "exit:a a", "heard c", "enter:c c");
    }

    @Test
    void anotherEntityReadsTheStateAndAnInstanceCanStartInItsOwn() {
        Graphs reader = graph().node("start", "OnStart")
                .node("get", "GetVariable", "{'name': 's', 'entity': 'Guard'}")
                .logs("seen")
                .chain("start", "get", "seen");
        Runs run = Runs.level()
                .entity("Reader", reader)
                .blueprint("g", machine())
                .entityJson(
                        "{'class': 'Thing', 'name': 'Guard', 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'g', 'variables': {'s': 'c'}}}}}");
        assertThat(run.run(0).logs()).containsExactly("seen c", "enter:c c");
    }

    @Test
    void twoNodesWithoutVariablesLeaveEachOtherAndAVariableCalledStateAlone() {
        Graphs graph = logging(graph(), "say", "vars.state")
                .node("own", "Variables", "{'variables': {'state': 7}}")
                .node("m", "States", "{'states': ['a', 'b']}")
                .node("n", "States", "{'states': ['a', 'b']}")
                .link("m.enter:b", "say")
                .link("n.enter:b", "say")
                .input("go", "m.go:b");
        assertThat(Runs.lone(graph).input(1, "go", "null").run(1).logs()).containsExactly("say 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"level", "entity", "behaviour"})
    void aVariableKeepsItsValueWhenGivenWhatIsNoneOfItsChoices(String scope) {
        String variables = "{'variables': {'mood': {'$choices': ['calm', 'angry'], 'default': 'angry'}}";
        Graphs graph = logging(graph(), "say", "vars.mood")
                .node("set", "SetVariable", "{'name': 'mood'}")
                .input("set", "set")
                .input("say", "say");
        Runs run = scope.equals("level")
                ? Runs.level().settings(variables + "}").entity("main", graph)
                : Runs.level()
                        .entity("main", graph.node("own", "Variables", variables + ", 'scope': '" + scope + "'}"));
        run.input(1, "set", "'clam'")
                .input(1, "say", "0")
                .input(2, "set", "'calm'")
                .input(2, "say", "0")
                .run(2);
        assertThat(run.errors())
                .singleElement()
                .asString()
                .endsWith("mood must be one of calm, angry, but is the text \"clam\"");
        assertThat(run.fields("log", "value")).containsExactly("angry", "calm");
    }

    @Test
    void aComputedDefaultThatIsNoChoiceIsReportedAndGivesWayToTheFirst() {
        Runs run = Runs.level()
                .settings("{'variables': {'mood': {'$choices': ['calm'], 'default': {'$expr': '1 + 1'}}}}")
                .run(0);
        assertThat(run.errors()).singleElement().asString().contains("mood must be one of calm, but is the number 2");
        assertThat(run.simulation().run().variables().values()).isEqualTo(json("{'mood': 'calm'}"));
    }

    @Test
    void aRunThatIsRestoredIntoANewSimulationKeepsItsStateAndItsChoices() {
        Runs first = Runs.lone(machine()).input(1, "go", "'b'").run(1);
        Simulation second = new Simulation(first.program(), 1, false);
        second.restore(first.simulation().save());
        List<String> lines = new ArrayList<>();
        second.tick(
                List.of(new Step.SetVariable(null, "s", Value.of("x")), new Step.SetVariable(null, "s", Value.of("c"))),
                new LineTracer(
                        line -> lines.add(
                                line.get("label").asText(line.get("kind").asText())),
                        warning -> {},
                        false));
        assertThat(lines).containsExactly("error", "exit:b", "enter:c");
    }
}
