package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static dev.tickwire.sim.timeline.Timelines.counting;
import static dev.tickwire.sim.timeline.Timelines.variable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Firings;
import dev.tickwire.runtime.Words;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.replay.Instance;
import dev.tickwire.sim.timeline.replay.LogLine;
import dev.tickwire.sim.timeline.replay.NodeSite;
import dev.tickwire.sim.timeline.replay.Overview;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void aMomentInMidTickHasTheStateOfThatVeryStep() {
        Timeline timeline = Timelines.of(counting());
        at(timeline, 4);
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            timeline.step(Stride.NODE, true);
            Moment moment = timeline.moment();
            seen.add((moment.site() == null ? "end" : moment.site().node()) + " "
                    + Values.display(variable(moment, "n")));
        }
        assertThat(seen).containsExactly("tick 4", "up 4", "send 5", "end 5");
    }

    @Test
    void lettingGoOfAKeyKeepsTheFutureAndHoldingOthersInThePastReleasesIt() {
        Timeline timeline = Timelines.of(counting());
        timeline.append(new Step.Release("A"));
        at(timeline, 2);
        timeline.hold(List.of("D"));
        at(timeline, 9);
        at(timeline, 5);
        timeline.append(new Step.Release("D"));
        at(timeline, 20);
        assertThat(timeline.inputsUpTo(20).steps())
                .isEqualTo(Map.of(3, List.of(new Step.Press("D")), 10, List.of(new Step.Release("D"))));
        at(timeline, 5);
        timeline.hold(List.of("W"));
        at(timeline, 20);
        assertThat(timeline.inputsUpTo(20).steps())
                .isEqualTo(Map.of(
                        3, List.of(new Step.Press("D")), 6, List.of(new Step.Release("D"), new Step.Press("W"))));
    }

    @Test
    void steppingByRoundStopsOnceInEachRound() {
        Timeline timeline = Timelines.sample("damage-cascade");
        List<String> seen = new ArrayList<>();
        while (timeline.step(Stride.ROUND, true) && !timeline.position().isEnd()) {
            seen.add(timeline.moment().now().words());
        }
        assertThat(seen).hasSize(3);
        assertThat(seen.get(2)).startsWith("\"game-over\" delivered in round 3");
    }

    @Test
    void aStepThatFindsNothingLeavesTheRunAsItWas() {
        Timeline timeline = Timelines.of(Runs.lone(graph().logs("idle")));
        at(timeline, 3);
        assertThat(timeline.step(Stride.EVENT, true)).isFalse();
        assertThat(timeline.goToBusyTick(true)).isFalse();
        assertThat(timeline.moment().overview().horizon()).isEqualTo(3);
    }

    @Test
    void steppingBackOverQuietTicksReplaysNoneOfThemAndMissesNoImmediateEvent() {
        List<Integer> replayed = new ArrayList<>();
        Timeline timeline = new Timeline(Runs.lone(graph().logs("idle")).program(), Scenario.IDLE, replayed::add);
        timeline.perform(new Step.Press("K"));
        at(timeline, 500);
        replayed.clear();
        timeline.step(Stride.EVENT, false);
        assertThat(timeline.position()).isEqualTo(RunPosition.endOf(1));
        assertThat(replayed).containsExactly(1);
    }

    @Test
    void theNextBusyTickIsTheOneInWhichATimerFires() {
        Timeline timeline = Timelines.of(Runs.lone(graph().node("start", "OnStart")
                .node("wait", "Delay", "{'seconds': 2}")
                .node("on", "Relay")
                .chain("start", "wait", "on")));
        at(timeline, 0);
        timeline.goToBusyTick(true);
        assertThat(timeline.position()).isEqualTo(RunPosition.endOf(120));
        timeline.goToBusyTick(false);
        assertThat(timeline.position()).isEqualTo(RunPosition.endOf(0));
    }

    @Test
    void actingInThePastStartsANewFuture() {
        Timeline timeline = Timelines.of(counting());
        at(timeline, 5);
        timeline.perform(new Step.SetVariable(null, "n", Value.of(100)));
        assertThat(variable(at(timeline, 10), "n")).isEqualTo(Value.of(105));

        at(timeline, 2);
        timeline.perform(new Step.SetVariable(null, "n", Value.of(50)));
        timeline.perform(new Step.Emit("also", null, Null.NULL));
        assertThat(timeline.moment().overview().horizon()).isEqualTo(2);
        assertThat(variable(at(timeline, 10), "n")).isEqualTo(Value.of(58));
        assertThat(timeline.inputsUpTo(10).steps()).containsOnlyKeys(3);
        assertThat(timeline.inputsUpTo(10).stepsAt(3)).hasSize(2);
    }

    @Test
    void playingFromThePastRepeatsTheRecordedInputs() {
        Timeline timeline = Timelines.of(counting());
        timeline.perform(new Step.SetVariable(null, "n", Value.of(100)));
        at(timeline, 3);
        timeline.goTo(RunPosition.START);
        IntStream.rangeClosed(0, 3).forEach(tick -> timeline.playTick(true));
        assertThat(variable(timeline.momentInPlay(), "n")).isEqualTo(Value.of(103));
    }

    @Test
    void ofADragOnlyTheLastPlaceIsRecorded() {
        Timeline timeline = Timelines.of(counting());
        IntStream.range(0, 50).forEach(x -> timeline.perform(new Step.Move("A", Obj.EMPTY.with("x", x))));
        assertThat(timeline.moment().nextInputs()).containsExactly(new Step.Move("A", Obj.EMPTY.with("x", 49)));
    }

    @Test
    void eachKindOfBreakpointStopsPlayWhereItsConditionHolds() {
        assertThat(stopOf(Breakpoint.onNode("A0", "send").when("vars.n == 3")))
                .startsWith("3 Emit \"counted\" on A ran");
        assertThat(stopOf(Breakpoint.on(Breakpoint.Kind.EVENT, "counted").when("value > 6")))
                .isEqualTo("7 \"counted\" delivered in round 1 with 7");
        assertThat(stopOf(Breakpoint.on(Breakpoint.Kind.VARIABLE, "n").when("value == 9")))
                .isEqualTo("9 n changed from 8 to 9");
        assertThat(stopOf(Breakpoint.on(Breakpoint.Kind.ERROR, "Ghost")))
                .isEqualTo("12 move Ghost: there is no entity \"Ghost\"");
        assertThat(stopOf(Breakpoint.onNode("A0", "send").switched(false))).isEqualTo("never");
    }

    private static String stopOf(Breakpoint breakpoint) {
        Timeline timeline = Timelines.of(
                counting().program(),
                new Scenario(null, 20, 1, false, Map.of(12, List.of(new Step.Move("Ghost", Obj.EMPTY))), Arr.EMPTY));
        timeline.setBreakpoints(List.of(breakpoint), Map.of());
        while (timeline.position().tick() < 20) {
            if (!timeline.playTick(false)) {
                assertThat(timeline.breakReason())
                        .isEqualTo("Breakpoint: "
                                + breakpoint.label(
                                        timeline.program().content(),
                                        timeline.program().catalog()));
                return timeline.position().tick() + " "
                        + timeline.moment().now().words();
            }
        }
        return "never";
    }

    @Test
    void aConditionThatFailsStopsTheRunAndSaysWhy() {
        Timeline timeline = Timelines.of(counting());
        timeline.setBreakpoints(List.of(Breakpoint.onNode("A0", "up").when("vars.nn > 1")), Map.of());
        assertThat(timeline.runToBreakpoint(true)).isTrue();
        assertThat(timeline.breakReason()).contains("failed", "no variable \"nn\"");
    }

    @Test
    void aBreakpointSetAfterwardsIsFoundBackwardsAndMarked() {
        Timeline timeline = Timelines.of(counting());
        at(timeline, 50);
        timeline.setBreakpoints(
                List.of(Breakpoint.on(Breakpoint.Kind.VARIABLE, "n").when("value % 20 == 0")), Map.of());
        timeline.fillIn();
        assertThat(timeline.moment().overview().hits().stream()).containsExactly(20, 40);
        List<Integer> stops = new ArrayList<>();
        while (timeline.runToBreakpoint(false)) {
            stops.add(timeline.position().tick());
        }
        assertThat(stops).containsExactly(40, 20);
    }

    @Test
    void aBreakpointOnASubgraphNodeIsHitOnlyOnTheWayIn() {
        Timeline timeline = Timelines.of(Runs.level()
                .blueprint("inner", graph().logs("a", "b").chain("a", "b").input("in", "a"))
                .entity(
                        "A",
                        graph().node("start", "OnStart")
                                .node("sub", "Subgraph", "{'blueprint': 'inner'}")
                                .chain("start", "sub")));
        timeline.setBreakpoints(List.of(Breakpoint.onNode("A0", "sub")), Map.of());
        timeline.runToBreakpoint(true);
        assertThat(timeline.moment().site())
                .isEqualTo(new NodeSite(
                        new Instance("L", "A", Entity.ATTACH_EVENT, List.of("sub"), "inner", "A › inner"),
                        "a",
                        "Log \"a\""));
        assertThat(timeline.runToBreakpoint(true)).isFalse();
    }

    @Test
    void watchedExpressionsSeeTheChosenInstance() {
        String door =
                "{'class': 'Thing', 'name': '%s', 'events': {'onSpawned$': {'type': 'Subgraph', 'settings': {'blueprint': 'door', 'variables': {'key': '%s'}}}}}";
        Timeline timeline = Timelines.of(Runs.level()
                .blueprint("door", graph().logs("a"))
                .entityJson(door.formatted("D1", "red"))
                .entityJson(door.formatted("D2", "blue")));
        Focus focus = Focus.NONE.onBlueprint("door", List.of()).watching(List.of("vars.key", "vars.lock"));
        timeline.setFocus(focus);
        Moment first = at(timeline, 0);
        timeline.setFocus(focus.on(first.instances().get(1)));

        assertThat(first.instances()).extracting(Instance::label).containsExactly("D1", "D2");
        assertThat(first.watched().get(0).value()).isEqualTo(new Str("red"));
        assertThat(first.watched().get(1).problem()).contains("no variable \"lock\"");
        assertThat(timeline.moment().watched().get(0).value()).isEqualTo(new Str("blue"));
    }

    @Test
    void aRunawayTickCanBeSteppedBackIntoAndKeepsItsError() {
        Graphs doubling = graph().node("start", "OnStart").node("n0", "Log").link("start", "n0");
        for (int i = 1; i < 22; i++) {
            doubling.node("n" + i, i == 21 ? "Log" : "Relay")
                    .link("n" + (i - 1), "n" + i)
                    .link("n" + (i - 1), "n" + i);
        }
        Timeline timeline = Timelines.of(Runs.lone(doubling));
        Overview overview = at(timeline, 0).overview();
        timeline.step(Stride.NODE, false);

        assertThat(overview.ticks().get(0).firings()).isEqualTo(Firings.MOST_PER_TICK);
        assertThat(overview.logIsWhole()).isFalse();
        assertThat(overview.log())
                .hasSize(10_001)
                .last()
                .satisfies(line -> assertThat(line.text()).startsWith("runaway stopped"));
        assertThat(timeline.moment().now().running()).isNotEmpty();
    }

    @Test
    void aRunThatOutgrowsALimitEndsWithThatTickAndSaysWhy() {
        Timeline timeline = Timelines.of(Runs.level()
                .settings("{'templates': {'bit': {'class': 'Thing'}}}")
                .entity(
                        "A",
                        graph().node("loop", "For", "{'last': 200000}")
                                .node("make", "Spawn", "{'template': 'bit'}")
                                .link("loop.body", "make")
                                .input("go", "loop")));
        at(timeline, 2);
        timeline.perform(new Step.Input("A", "go", Null.NULL));
        assertThat(timeline.goTo(RunPosition.endOf(50))).isFalse();
        assertThat(timeline.position()).isEqualTo(RunPosition.endOf(3));
        assertThat(timeline.breakReason()).startsWith("Run stopped").contains("Spawn");
        assertThat(timeline.playTick(true)).isFalse();
        assertThat(timeline.step(Stride.TICK, true)).isFalse();

        at(timeline, 1);
        timeline.perform(new Step.Emit("instead", null, Null.NULL));
        assertThat(timeline.goTo(RunPosition.endOf(50))).isTrue();
        assertThat(timeline.breakReason()).isEmpty();
    }

    @Test
    void aValueOfAnySizeIsPutInFewWords() {
        Value doubled = Stream.<Value>iterate(Value.of(1), half -> Arr.of(half, half))
                .skip(60)
                .findFirst()
                .orElseThrow();
        assertThat(Words.of(doubled)).hasSize(301).endsWith("…");
        assertThat(Words.of(Graphs.json("{'a': [1, {}], 'b': 'x'}"))).isEqualTo("{a: [1, {}], b: x}");
    }

    @Test
    void anInterruptedJumpStaysWhereItGotTo() {
        Timeline timeline = new Timeline(counting().program(), Scenario.IDLE, tick -> tick <= 30);
        assertThatThrownBy(() -> timeline.goTo(RunPosition.endOf(100))).isInstanceOf(CancellationException.class);
        assertThat(variable(timeline.moment(), "n")).isEqualTo(Value.of(30));
    }

    @Test
    void aLogLineLeadsToItsStepAndLaterLinesAreNotYetReached() {
        Timeline timeline = Timelines.of(
                Runs.lone(graph().node("tick", "OnTick").logs("a", "b", "c").chain("tick", "a", "b", "c")));
        List<LogLine> log = at(timeline, 3).overview().log();
        timeline.goTo(timeline.inquiry().positionOf(log.get(4)));
        Moment moment = timeline.moment();

        assertThat(moment.site().node()).isEqualTo("b");
        assertThat(log.stream().filter(moment::hasReached)).containsExactlyElementsOf(log.subList(0, 5));
    }
}
