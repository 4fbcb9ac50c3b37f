package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A runaway is cut off whole, with one script error that names its nodes. */
class RunawayTest {

    private static Graphs relays(int count) {
        Graphs graph = graph().node("r0", "Relay").input("in", "r0").output("end", "r" + (count - 1));
        IntStream.range(1, count).forEach(i -> graph.node("r" + i, "Relay").link("r" + (i - 1), "r" + i));
        return graph;
    }

    @Test
    void twoHundredAndFiftySixFiringsMayNestAndNoMore() {
        assertThat(Runs.lone(relays(256)).input(1, "in", "1").run(1).fields("output", "value"))
                .containsExactly("1");
        Runs deeper = Runs.lone(relays(257)).input(1, "in", "1").run(1);
        assertThat(deeper.fields("output", "value")).isEmpty();
        assertThat(deeper.errors()).singleElement().asString().contains("more than 256 nested firings", "and 249 more");
    }

    @Test
    void aBranchingCycleEndsItsOutermostFiringAndTheTickGoesOn() {
        Graphs graph = graph().node("s", "OnStart")
                .node("a", "Relay")
                .node("b", "Relay")
                .node("next", "OnStart")
                .logs("sibling", "later")
                .chain("s", "a", "b", "a")
                .link("b", "a")
                .link("s", "sibling")
                .chain("next", "later");
        Runs run = Runs.lone(graph).run(0);
        assertThat(run.errors()).singleElement().asString().contains("Relay \"a\" on main", "Relay \"b\" on main");
        assertThat(run.labels()).containsExactly("later");
    }

    @Test
    void anImmediateEventThatResendsItselfStopsWellWithinTheUsualStack() {
        for (String[] pair : new String[][] {{"OnGlobal", "EmitGlobal"}, {"OnDispatch", "Dispatch"}}) {
            Graphs graph = graph().node("hear", pair[0], "{'name': 'e'}")
                    .node("send", pair[1], "{'name': 'e'}")
                    .chain("hear", "send")
                    .input("in", "send");
            Runs run = Runs.lone(graph).input(1, "in", "0").runWithNodes(1);
            assertThat(run.errors()).singleElement().asString().contains("nested firings", "\"hear\"", "\"send\"");
            assertThat(run.fields("node", "node")).hasSize(128);
        }
    }

    @Test
    void tooManyFiringsEndTheTickAndTheNextStartsClean() {
        Graphs graph = graph().node("loop", "For", "{'last': 1e15}")
                .node("a", "Relay")
                .node("b", "Relay")
                .node("t", "OnTick")
                .logs("tick")
                .chain("loop.body", "a", "b")
                .chain("t", "tick")
                .input("in", "loop");
        Runs run = Runs.lone(graph).at(1, "{'emit': 'e'}").input(1, "in", "0").run(2);
        assertThat(run.errors()).singleElement().asString().contains("more than 1000000 firings", "For \"loop\"");
        assertThat(run.fields("log", "tick")).containsExactly("2");
        assertThat(run.fields("event", "dropped")).containsExactly("true");
    }

    @Test
    void anEndlessLoopWithNothingLinkedEndsToo() {
        Runs run = Runs.lone(graph().node("loop", "For", "{'last': 1e300}").input("in", "loop"))
                .input(1, "in", "0")
                .run(1);
        assertThat(run.errors()).singleElement().asString().contains("For \"loop\"");
    }

    @Test
    void tooManyEventsEndTheTick() {
        Graphs graph = graph().node("l", "Listen", "{'name': 'e'}")
                .node("loop", "For", "{'last': 400}")
                .node("x", "Emit", "{'name': 'e'}")
                .chain("l", "loop.body", "x");
        assertThat(Runs.lone(graph).at(1, "{'emit': 'e'}").run(2).errors())
                .singleElement()
                .asString()
                .contains("more than 100000 events", "Emit \"x\"");
    }

    @Test
    void aDelayThatFeedsItselfTwiceStopsForGood() {
        Graphs graph = graph().node("d", "Delay", "{'seconds': 0}").input("in", "d");
        IntStream.range(0, 32).forEach(i -> graph.link("d", "d"));
        Runs run = Runs.lone(graph).input(1, "in", "0").run(20);
        assertThat(run.errors()).singleElement().asString().contains("Delay \"d\"");
        assertThat(run.simulation().run().timers().pending()).isEmpty();
    }

    @Test
    void anEventThatCarriesItsOwnRecordRoundAndRoundIsAScriptError() {
        for (String[] pair :
                new String[][] {{"OnGlobal", "EmitGlobal"}, {"OnDispatch", "Dispatch"}, {"Listen", "Emit"}}) {
            Graphs graph = graph().node("hear", pair[0], "{'name': 'e'}")
                    .node("wait", "Delay", "{'seconds': 0}")
                    .node("send", pair[1], "{'name': 'e'}")
                    .chain("hear.event", "wait", "send")
                    .input("in", "send");
            assertThat(Runs.lone(graph).input(1, "in", "0").run(100).errors())
                    .singleElement()
                    .asString()
                    .contains("grew past");
        }
    }

    @Test
    void aValueThatKeepsDoublingIsAScriptError() {
        for (String doubling : List.of("[vars.v, vars.v]", "vars.v + vars.v", "[vars.v]")) {
            Graphs graph = graph().node("vars", "Variables", "{'variables': {'v': 'x'}}")
                    .node("t", "OnTick")
                    .node("set", "SetVariable", "{'name': 'v', 'value': {'$expr': '" + doubling + "'}}")
                    .chain("t", "set");
            assertThat(Runs.lone(graph).run(70).errors())
                    .isNotEmpty()
                    .allMatch(message -> message.contains("grew past"));
        }
    }
}
