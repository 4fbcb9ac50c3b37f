package dev.tickwire.sim.timeline;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.sim.timeline.Timelines.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.Trace;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.sim.timeline.inspection.Happening.Status;
import dev.tickwire.sim.timeline.inspection.Hearing.Outcome;
import dev.tickwire.sim.timeline.inspection.Receiver;
import dev.tickwire.sim.timeline.replay.RunPosition;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private static List<Happening> after(Runs level, Step... steps) {
        Timeline timeline = Timelines.of(level);
        Stream.of(steps).forEach(timeline::perform);
        return at(timeline, 1).outline().happenings().stream()
                .filter(each -> each.kind() != Happening.Kind.INPUT)
                .toList();
    }

    private static Step emit(String name, String to) {
        return new Step.Emit(name, to, Null.NULL);
    }

    private static List<String> receivers(Happening happening) {
        return happening.hearing().receivers().stream()
                .map(each -> each.site().node() + " " + each.how() + " " + each.fate())
                .toList();
    }

    @Test
    void receiversAreInOrderWithHowTheyListenAndWhatBecameOfTheirTurn() {
        Graphs listeners = graph().node("first", "Listen", "{'name': 'x', 'once': true}")
                .node("second", "Listen", "{'name': 'x'}")
                .node("any", "OnEvent")
                .link("first", "second.off");
        assertThat(receivers(after(Runs.level().entity("A", listeners), emit("x", null))
                        .get(0)))
                .containsExactly("any onEvent HEARD", "first once HEARD", "second on UNSUBSCRIBED");
    }

    @Test
    void anEventThatNobodyHeardSaysWhy() {
        Runs level = Runs.level()
                .entity(
                        "A",
                        graph().node("hear", "Listen", "{'name': 'die'}")
                                .node("go", "Destroy")
                                .chain("hear", "go"));
        assertThat(after(level, emit("other", null), emit("die", "Nobody"), emit("die", "A"), emit("die", "A")))
                .extracting(each -> each.hearing().outcome())
                .containsExactly(Outcome.NO_LISTENER, Outcome.TARGET_GONE, Outcome.HEARD, Outcome.TARGET_GONE);
    }

    @Test
    void aKeyThatSteersThePlayerIsNotUnheard() {
        Timeline timeline = Timelines.sample("three-switches");
        Stream.of("Space", "P").map(Step.Press::new).forEach(timeline::perform);
        assertThat(at(timeline, 1).outline().happenings())
                .filteredOn(each -> each.kind() == Happening.Kind.KEY)
                .extracting(each -> each.name() + " " + each.hearing().outcome())
                .contains("Space STEERS", "P NO_LISTENER");
    }

    @Test
    void aDroppedEventShowsTheLoopThatMadeIt() {
        Graphs rally = graph().node("a", "Listen", "{'name': 'ping'}")
                .node("b", "Emit", "{'name': 'pong'}")
                .node("c", "Listen", "{'name': 'pong'}")
                .node("d", "Emit", "{'name': 'ping'}")
                .chain("a", "b")
                .chain("c", "d");
        Happening dropped =
                after(Runs.level().entity("A", rally), emit("ping", null)).get(8);
        assertThat(dropped.hearing().outcome()).isEqualTo(Outcome.DROPPED);
        assertThat(dropped.loop())
                .extracting(each -> each.name() + each.round())
                .containsExactly("ping7", "pong8", "ping9");
    }

    @Test
    void aTreeEventShowsItsWholeWayAndWhereItWasStopped() {
        Runs level = Runs.level()
                .settings("{'parents': {'Button': 'Panel', 'Panel': 'Root'}}")
                .entity(
                        "Root",
                        graph().node("down", "OnDispatch", "{'name': 'press', 'capture': true}")
                                .node("up", "OnDispatch", "{'name': 'press'}"))
                .entity(
                        "Panel",
                        graph().node("stopper", "OnDispatch", "{'name': 'press'}")
                                .node("stop", "StopPropagation", "{'immediate': true}")
                                .node("late", "OnDispatch", "{'name': 'press'}")
                                .chain("stopper", "stop"))
                .entity(
                        "Button",
                        graph().node("send", "Dispatch", "{'name': 'press', 'bubbles': true}")
                                .input("go", "send"));
        Happening press =
                after(level, new Step.Input("Button", "go", Null.NULL)).get(0);

        assertThat(press.hearing().route())
                .containsExactly(
                        new Trace.Visited("Root", 1),
                        new Trace.Visited("Panel", 1),
                        new Trace.Visited("Button", 2),
                        new Trace.Visited("Panel", 3),
                        new Trace.Visited("Root", 3));
        assertThat(press.hearing().stopIndex()).isEqualTo(3);
        assertThat(receivers(press)).containsExactly("down on HEARD", "stopper on HEARD", "late on NOT_REACHED");
        assertThat(press.hearing().receivers()).extracting(Receiver::visit).containsExactly(0, 3, 3);
    }

    @Test
    void aVariablesListenersAreNotTakenForTheEventsReceivers() {
        Graphs graph = graph().node("hear", "Listen", "{'name': 'x'}")
                .node("up", "Increment", "{'name': 'n'}")
                .node("changed", "OnChanged", "{'name': 'n'}")
                .node("too", "Listen", "{'name': 'x'}")
                .chain("hear", "up");
        assertThat(receivers(
                        after(Runs.level().settings("{'variables': {'n': 0}}").entity("A", graph), emit("x", null))
                                .get(0)))
                .containsExactly("hear on HEARD", "too on HEARD");
    }

    @Test
    void theQueueIsShownAsItStandsAtThePosition() {
        Timeline timeline = Timelines.sample("damage-cascade");
        timeline.setBreakpoints(List.of(Breakpoint.on(Breakpoint.Kind.EVENT, "died")), Map.of());
        timeline.runToBreakpoint(true);
        List<Happening> events = timeline.moment().outline().happenings().stream()
                .filter(each -> each.kind() == Happening.Kind.BUS && !each.isContact())
                .toList();
        Supplier<List<Status>> statuses = () ->
                events.stream().map(each -> each.statusAt(timeline.position())).toList();

        assertThat(statuses.get()).containsExactly(Status.DONE, Status.RUNNING, Status.TO_COME);
        assertThat(events.get(0).cause().name()).isEqualTo("onEntityEntered");
        assertThat(events.get(2).cause()).isSameAs(events.get(1));
        timeline.goTo(new RunPosition(
                timeline.position().tick(), events.get(2).position().step() - 1));
        assertThat(statuses.get()).containsExactly(Status.DONE, Status.RUNNING, Status.WAITING);
    }

    @Test
    void loadingIsShownInOrderWithItsWeightedProgressAndItsListeners() {
        Timeline timeline = Timelines.of(Runs.of(SampleFiles.level("loading-screen")));
        assertThat(at(timeline, 0).outline().happenings())
                .extracting(Happening::name)
                .contains("load");
        List<Happening> stages = at(timeline, 30).outline().happenings();

        assertThat(stages)
                .extracting(
                        each -> each.name() + " " + Values.display(each.data().get("progress")))
                .startsWith("loadProgress 0.6", "loadProgress 0.9", "loadProgress 1", "loadComplete 1");
        assertThat(stages.get(0).hearing().receivers())
                .extracting(Receiver::fate)
                .containsExactly(Receiver.Fate.HEARD);
    }

    @Test
    void aPendingResourceCanBeFailedByHand() {
        Timeline timeline = Timelines.of(Runs.of(SampleFiles.level("loading-screen")));
        String url = at(timeline, 0).state().resources().get(0);
        timeline.perform(new Step.Resource(url, 0.0, true, Null.NULL));
        Moment moment = at(timeline, 1);

        assertThat(moment.state().resources()).doesNotContain(url);
        assertThat(moment.outline().happenings())
                .filteredOn(each -> each.kind() == Happening.Kind.LOAD)
                .first()
                .extracting(Happening::name)
                .isEqualTo("loadError");
    }

    @Test
    void inPlayATimerAloneDoesNotDisplaceAnEventAndAMoveCountsDownToItsArrival() {
        Timeline timeline = Timelines.of(Runs.lone(graph().node("send", "Emit", "{'name': 'go'}")
                .node("fly", "MoveTo", "{'position': {'x': 9, 'y': 0}, 'seconds': 1}")
                .link("send", "fly")
                .input("in", "send")));
        timeline.perform(new Step.Input(Content.LONE, "in", Value.of(1)));
        IntStream.rangeClosed(0, 31).forEach(tick -> timeline.playTick(true));
        assertThat(timeline.momentInPlay().state().timers())
                .singleElement()
                .matches(timer -> Math.abs(timer.seconds() - 0.5) < 0.02);

        IntStream.rangeClosed(32, 70).forEach(tick -> timeline.playTick(true));
        assertThat(timeline.momentInPlay().outline().tick()).isEqualTo(1);
        assertThat(at(timeline, 61).outline().happenings())
                .extracting(Happening::kind)
                .containsExactly(Happening.Kind.TIMER);
    }

    @Test
    void aPauseKeepsTheLatestEventsOnShowUntilTheNextMove() {
        Timeline timeline = Timelines.of(
                Runs.lone(graph().node("send", "Emit", "{'name': 'go'}").input("in", "send")));
        timeline.perform(new Step.Input(Content.LONE, "in", Value.of(1)));
        IntStream.rangeClosed(1, 30).forEach(tick -> timeline.playTick(true));
        assertThat(timeline.moment().outline().tick()).isEqualTo(1);
        assertThat(timeline.moment().outline().tick()).isEqualTo(1);
        assertThat(at(timeline, 29).outline().tick()).isEqualTo(29);
        assertThat(at(timeline, 30).outline().tick()).isEqualTo(30);
    }

    @Test
    void inPlayAContactThatFiresNoLinkDoesNotDisplaceOneThatDid() {
        Level level = new Level(Graphs.json("""
                    {'entities': [
                      {'class': 'Trigger', 'config': {'dimensions': {'x': 10, 'y': 10}}, 'events': {'onSpawned$': 'zone'}},
                      {'class': 'Primitive', 'shape': 'CIRCLE', 'position': {'x': -20, 'y': 0}, 'config': {'radius': 1}, 'events': {'onSpawned$': 'ball'}}]}""").asObj())
                .withBlueprint(
                        "zone",
                        graph().node("on", "OnTrigger")
                                .logs("log")
                                .link("on.enter", "log")
                                .build())
                .withBlueprint(
                        "ball",
                        graph().node("s", "OnStart")
                                .node("go", "SetVelocity", "{'velocity': {'x': 60, 'y': 0}}")
                                .link("s", "go")
                                .build());
        Timeline timeline = Timelines.of(Runs.of(level));
        IntStream.rangeClosed(0, 60).forEach(tick -> timeline.playTick(true));
        assertThat(timeline.momentInPlay().outline().happenings())
                .extracting(each -> each.data().get("phase").asText())
                .containsExactly("enter");
    }
}
