package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static dev.tickwire.sim.timeline.Timelines.counting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.model.Bool;
import dev.tickwire.model.Content;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.Difference;
import dev.tickwire.sim.timeline.inspection.EventFilter;
import dev.tickwire.sim.timeline.inspection.Explanation;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.RunState;
import dev.tickwire.sim.timeline.replay.Instance;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InquiryTest {
    private static final Instance MAIN =
            new Instance("L", Content.LONE, Entity.ATTACH_EVENT, List.of(), Content.LONE, Content.LONE);

    private static List<String> texts(Explanation answer) {
        return answer.causes().stream()
                .map(cause -> cause.position().tick() + " " + cause.text())
                .toList();
    }

    @Test
    void aVariablesCausesLeadAcrossTheQueueAndATimerBackToTheInput() {
        Timeline timeline = Timelines.of(Runs.level()
                .settings("{'variables': {'hp': 9}}")
                .entity(
                        "A",
                        graph().node("wait", "Delay", "{'seconds': 0.5}")
                                .node("send", "Emit", "{'name': 'hit'}")
                                .chain("wait", "send")
                                .input("go", "wait"))
                .entity(
                        "B",
                        graph().node("hear", "Listen", "{'name': 'hit'}")
                                .node("set", "SetVariable", "{'name': 'hp'}")
                                .chain("hear", "set")));
        timeline.perform(new Step.Input("A", "go", Value.of(4)));
        RunState.Variable hp = at(timeline, 50).state().variables().get(0);

        assertThat(texts(timeline.inquiry().why(hp)))
                .containsExactly(
                        "31 hp changed from 9 to 4",
                        "31 SetVariable \"hp\" on B ran with 4",
                        "31 Listen \"hit\" on B heard the event",
                        "31 \"hit\" delivered in round 1 with 4",
                        "31 Emit \"hit\" on A ran with 4",
                        "31 Delay \"0.5\" on A ran on its timer",
                        "1 Delay \"0.5\" on A ran with 4",
                        "1 input go of A fired with 4",
                        "1 by hand or scenario: input go of A with 4");
        RunState.Timer timer = at(timeline, 9).state().timers().get(0);
        assertThat(texts(timeline.inquiry().why(timer)))
                .hasSize(3)
                .first()
                .isEqualTo("1 Delay \"0.5\" on A ran with 4");
        assertThat(timeline.inquiry().why(hp).remarks())
                .isEqualTo("hp still has its first value: nothing has changed it.");
    }

    @Test
    void aNodeThatNeverRanNamesTheBranchThatWentTheOtherWay() {
        Timeline timeline = Timelines.of(Runs.lone(graph().node("if", "Branch")
                .logs("a", "b", "alone")
                .chain("if.true", "a", "b")
                .input("in", "if")));
        timeline.perform(new Step.Input(Content.LONE, "in", Bool.FALSE));
        at(timeline, 2);

        assertThat(timeline.inquiry().why(MAIN, "b").remarks())
                .isEqualTo(
                        "Log \"b\" has not run on main. The nearest node before it that has is Branch, which fired false.");
        assertThat(timeline.inquiry().why(MAIN, "alone").remarks()).endsWith("neither has any node that leads to it.");
    }

    @Test
    void aBranchSaysWhichWayItWentOnWhichValuesAndWhatChangedThem() {
        Timeline timeline = Timelines.of(Runs.level()
                .settings("{'variables': {'hp': 4, 'hits': 0}}")
                .entity(
                        "A",
                        graph().node("both", "Sequence")
                                .node("hurt", "Increment", "{'name': 'hp', 'by': -1}")
                                .node("count", "Increment", "{'name': 'hits'}")
                                .node("if", "Branch", "{'condition': {'$expr': 'vars.hp <= 0'}}")
                                .logs("alive")
                                .link("both.0", "hurt")
                                .link("both.1", "count")
                                .link("count", "if")
                                .link("if.false", "alive")
                                .input("go", "both")));
        timeline.perform(new Step.Input("A", "go", Null.NULL));
        at(timeline, 1);
        assertThat(texts(timeline.inquiry()
                        .why(new Instance("L", "A", Entity.ATTACH_EVENT, List.of(), "A0", "A"), "alive")))
                .startsWith(
                        "1 Log \"alive\" on A ran with 1",
                        "1 Branch \"= vars.hp <= 0\" on A fired false: condition was false (vars.hp was 3)",
                        "1 hits changed from 0 to 1",
                        "1 Increment \"hits\" on A ran",
                        "1 hp changed from 4 to 3",
                        "1 Sequence \"2\" on A fired 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Branch     | {}                          | fired true: condition was 7
        Branch     | {'condition': {'$expr': 'value > 9 ? value.x : self.position.x'}} | fired false: condition was 0 (value was 7, self.position.x was 0)
            Compare    | {'operator': '<', 'b': 5}   | fired false: operator was "<", a was 7, b was 5
        Switch     | {'cases': [1, 2]}           | fired default: selector was 7
        Gate       | {'open': false}             | fired blocked: it was closed
        DoOnce     | {}                          | fired spent: it had let 1 of 1 through
        DoN        | {'n': 2}                    | fired out: it had let 1 of 2 through
        FlipFlop   | {}                          | fired b: it was call 2
        Throttle   | {'seconds': 2}              | fired blocked: it was blocking for another 2 s
        FindEntity | {'name': 'Ghost'}           | fired missing: name was "Ghost"
        HasTag     | {'tag': 'key'}              | fired false: tag was "key", entity was 7
        """)
    void everyNodeThatChoosesSaysHowAndWhy(String type, String settings, String ending) {
        Timeline timeline =
                Timelines.of(Runs.lone(graph().node("it", type, settings).input("in", "it")));
        timeline.perform(new Step.Input(Content.LONE, "in", Value.of(7)));
        timeline.perform(new Step.Input(Content.LONE, "in", Value.of(7)));
        at(timeline, 1);
        assertThat(timeline.inquiry().why(MAIN, "it").causes().get(0).text()).endsWith(" on main " + ending);
    }

    @Test
    void aNodeThatHoldsAFiringBackSaysWhatItWaitsFor() {
        Timeline timeline =
                Timelines.of(Runs.lone(graph().node("all", "WaitAll").input("in", "all.1")));
        timeline.perform(new Step.Input(Content.LONE, "in", Null.NULL));
        at(timeline, 1);
        assertThat(timeline.inquiry().why(MAIN, "all").causes().get(0).text())
                .endsWith("got its pin \"1\" and fired nothing: it was waiting for 0, 1");
    }

    @Test
    void aFilteredTriggerSaysWhomItMet() {
        Timeline timeline = Timelines.of(Runs.level()
                .blueprint("zone", graph().node("on", "OnTrigger", "{'with': 'Hero'}"))
                .entityJson(
                        "{'class': 'Trigger', 'name': 'Zone', 'config': {'dimensions': {'x': 9, 'y': 9}}, 'events': {'onSpawned$': 'zone'}}")
                .entityJson("{'class': 'Primitive', 'name': 'Crate', 'shape': 'CIRCLE', 'config': {'radius': 1}}"));
        at(timeline, 2);
        assertThat(timeline.inquiry()
                        .why(new Instance("L", "Zone", Entity.ATTACH_EVENT, List.of(), "zone", "Zone"), "on")
                        .causes()
                        .get(0)
                        .text())
                .isEqualTo("OnTrigger \"Hero\" on Zone fired nothing: the other entity was Crate");
    }

    @Test
    void aChainWithNoEndIsCutWithARemark() {
        Timeline timeline = Timelines.of(Runs.lone(graph().node("start", "OnStart")
                .node("wait", "Delay", "{'seconds': 0}")
                .chain("start", "wait", "wait")));
        at(timeline, 150);
        assertThat(timeline.inquiry().why(MAIN, "wait").remarks()).startsWith("The chain goes on from tick 49.");
    }

    @Test
    void theFilterFindsByNameEntityAndOutcomeInTheWholeRun() {
        Timeline timeline = Timelines.sample("damage-cascade");
        at(timeline, 60);
        at(timeline, 0);
        Function<EventFilter, List<String>> names = filter ->
                timeline.inquiry().find(filter).stream().map(Happening::name).toList();

        assertThat(names.apply(new EventFilter("", Set.of(EventFilter.Group.HEARD))))
                .containsExactly("Space", "Space", "damage", "died", "game-over");
        assertThat(names.apply(new EventFilter("PLAYER di", Set.of()))).containsExactly("died");
        assertThat(names.apply(new EventFilter("", Set.of(EventFilter.Group.DROPPED))))
                .isEmpty();
    }

    @Test
    void theFirstDifferenceAfterAnEditIsInWhatTheRunDoesNotInItsNodes() {
        Timeline old = Timelines.of(counting());
        Graphs start = graph().node("tick", "OnTick")
                .node("up", "Increment", "{'name': 'n'}")
                .node("extra", "Relay")
                .chain("tick", "extra", "up");
        Timeline rewired = Timelines.of(counting()
                .blueprint(
                        "A0",
                        start.node("send", "Emit", "{'name': 'counted', 'data': {'$expr': 'min(vars.n, 6)'}}")
                                .link("up", "send")));

        at(rewired, 6);
        assertThat(rewired.inquiry().differenceFrom(old.inquiry())).isNull();
        at(rewired, 20);
        Difference difference = rewired.inquiry().differenceFrom(old.inquiry());
        assertThat(difference.position().tick()).isEqualTo(7);
        assertThat(difference.before()).endsWith("with 7");
        assertThat(difference.after()).endsWith("with 6");
    }

    @Test
    void aKeyIsToldAsAKey() {
        Timeline timeline = Timelines.of(
                Runs.lone(graph().node("k", "OnKey", "{'key': 'E'}").logs("a").link("k.pressed", "a")));
        timeline.perform(new Step.Press("E"));
        at(timeline, 2);

        assertThat(timeline.inquiry().why(MAIN, "a").causes())
                .extracting(line -> line.text())
                .contains("the key E went down");
    }
}
