package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The bus's rules, numbered as in docs/events.md. */
class BusTest {

    private static Graphs hearing(String label) {
        return graph().node("e", "OnEvent").logs(label).chain("e", label);
    }

    private static Graphs atStart(String type, String settings) {
        return graph().node("s", "OnStart").node("x", type, settings).chain("s", "x");
    }

    private static Graphs relaying(String from, String to) {
        return graph().node("l", "Listen", "{'name': '" + from + "'}")
                .node("x", "Emit", "{'name': '" + to + "'}")
                .chain("l", "x");
    }

    @Test
    void rule1NothingIsDeliveredWhereItIsSentAndBothKindsShareOneQueue() {
        Graphs sender = atStart("EmitTo", "{'name': 'a', 'target': 'A', 'data': 1}")
                .node("y", "Emit", "{'name': 'b', 'data': 2}")
                .node("z", "EmitTo", "{'name': 'c', 'target': 'A', 'data': 3}")
                .logs("sent")
                .chain("x", "y", "z", "sent");
        assertThat(Runs.level().entity("A", hearing("heard"), sender).run(0).logs())
                .containsExactly("sent null", "heard 1", "heard 2", "heard 3");
    }

    @Test
    void rule2EmitReachesEveryoneAndEmitToOnlyItsTarget() {
        Runs run = Runs.level()
                .entity("A", hearing("a"), atStart("Emit", "{'name': 'all'}"))
                .entity("B", hearing("b1"), hearing("b2"))
                .at(1, "{'emit': 'one', 'to': 'B'}")
                .run(1);
        assertThat(run.labels()).containsExactly("a", "b1", "b2", "b1", "b2");
        assertThat(run.fields("event", "name", "by", "to")).containsExactly("all A null", "one null B");
    }

    @Test
    void rule3BehavioursHearInOrderWithOnEventBeforeListenersAsSubscribed() {
        Graphs first = graph().node("late", "Listen", "{'name': 'e', 'active': false}")
                .node("early", "Listen", "{'name': 'e', 'once': true}")
                .node("e", "OnEvent")
                .node("s", "OnStart")
                .logs("second", "first", "onEvent")
                .link("s", "late.on")
                .chain("late", "second")
                .chain("early", "first")
                .chain("e", "onEvent");
        Graphs other =
                graph().node("l", "Listen", "{'name': 'e'}").logs("other").chain("l", "other");
        for (String target : List.of("", ", 'to': 'A'")) {
            assertThat(Runs.level()
                            .entity("A", first, other)
                            .at(1, "{'emit': 'e'" + target + "}")
                            .run(1)
                            .labels())
                    .containsExactly("onEvent", "first", "second", "other");
        }
    }

    @Test
    void rule4WhatIsSentDuringARoundGoesBehindItAsTheNext() {
        Runs run = Runs.level()
                .entity("A", relaying("a", "c"), relaying("c", "d"))
                .at(1, "{'emit': 'a'}")
                .at(1, "{'emit': 'b'}")
                .run(1);
        assertThat(run.fields("event", "name", "round")).containsExactly("a 1", "b 1", "c 2", "d 3");
    }

    @Test
    void rule5TheNinthRoundIsDroppedWithOneErrorAndTheNextTickStartsClean() {
        Runs run = Runs.level()
                .entity("A", relaying("e", "e"), relaying("e", "e"))
                .at(1, "{'emit': 'e'}")
                .at(2, "{'emit': 'calm'}")
                .run(3);
        assertThat(run.fields("event", "round", "dropped"))
                .filteredOn(line -> line.endsWith("true"))
                .hasSize(256)
                .containsOnly("9 true");
        assertThat(run.fields("event", "tick", "name", "round")).hasSize(512).endsWith("2 calm 1");
        assertThat(run.fields("error", "tick", "message", "nodes"))
                .containsExactly("1 event cascade exceeded 8 rounds [{entity: A, node: x}, {entity: A, node: x}]");
    }

    @Test
    void rule6ATargetThatIsNotAliveAtSendingHearsNothingEvenIfItComesBack() {
        Graphs sender = atStart("Destroy", "{'target': 'B', 'keep': true}")
                .node("y", "EmitTo", "{'name': 'e', 'target': 'B'}")
                .node("back", "Restore", "{'target': 'B'}")
                .chain("x", "y", "back");
        Runs run = Runs.level()
                .entity("A", sender)
                .entity("B", hearing("b"))
                .at(0, "{'emit': 'f', 'to': 'Nobody'}")
                .run(0);
        assertThat(run.logs()).isEmpty();
        assertThat(run.fields("event", "name", "to")).containsExactly("e B", "f Nobody");
    }

    @Test
    void rule6AReceiverThatIsGoneByItsTurnIsSkippedAndAnEventOutlivesItsSender() {
        Graphs sender = atStart("Emit", "{'name': 'e'}").node("die", "Destroy").chain("x", "die");
        Graphs killer = graph().node("e", "OnEvent")
                .node("kill", "Destroy", "{'target': 'C'}")
                .chain("e", "kill");
        assertThat(Runs.level()
                        .entity("A", sender)
                        .entity("B", killer)
                        .entity("C", hearing("c"))
                        .entity("D", hearing("d"))
                        .run(0)
                        .labels())
                .containsExactly("d");
    }

    @Test
    void rule7OnceEndsJustBeforeItRunsSoItCanSubscribeAgain() {
        Graphs once = graph().node("plain", "Listen", "{'name': 'e', 'once': true}")
                .node("again", "Listen", "{'name': 'e', 'once': true}")
                .logs("p", "a")
                .chain("plain", "p")
                .chain("again", "a")
                .link("a", "again.on");
        assertThat(Runs.lone(once)
                        .at(1, "{'emit': 'e'}")
                        .at(1, "{'emit': 'e'}")
                        .run(1)
                        .labels())
                .containsExactly("p", "a", "a");
    }

    @Test
    void rule7OffEndsOneListenerOrAllOfANameInItsOwnBehaviour() {
        Function<String, Graphs> listeners = suffix -> graph().node("l1", "Listen", "{'name': 'e'}")
                .node("l2", "Listen", "{'name': 'e'}")
                .node("off", "Off", "{'name': 'e'}")
                .logs("one" + suffix, "two" + suffix)
                .chain("l1", "one" + suffix)
                .chain("l2", "two" + suffix)
                .input("one", "l1.off")
                .input("all", "off");
        Runs run = Runs.level()
                .entity("A", listeners.apply("A"))
                .entity("B", listeners.apply("B"))
                .at(1, "{'entity': 'A', 'input': 'all'}")
                .at(1, "{'entity': 'B', 'input': 'one'}")
                .at(1, "{'emit': 'e'}");
        assertThat(run.run(1).labels()).containsExactly("twoB");
    }

    @Test
    void rule8ANewSubscriptionHearsLaterEventsEvenQueuedOnesAndARemovalHoldsAtOnce() {
        Graphs graph = graph().node("e", "OnEvent")
                .node("old", "Listen", "{'name': 'e'}")
                .node("new", "Listen", "{'name': 'e', 'active': false}")
                .logs("o", "n")
                .link("e", "old.off")
                .link("e", "new.on")
                .chain("old", "o")
                .chain("new", "n");
        assertThat(Runs.lone(graph)
                        .at(1, "{'emit': 'e', 'value': 1}")
                        .at(1, "{'emit': 'e', 'value': 2}")
                        .run(1)
                        .logs())
                .containsExactly("n 2");
    }

    @Test
    void rule8SubscribingTwiceDoesNothingAndSubscribingAfterAnEndGoesLast() {
        Graphs graph = graph().node("l1", "Listen", "{'name': 'e'}")
                .node("l2", "Listen", "{'name': 'e'}")
                .logs("a", "b")
                .chain("l1", "a")
                .chain("l2", "b")
                .input("on", "l1.on")
                .input("off", "l1.off");
        Runs run = Runs.lone(graph)
                .input(1, "on", "0")
                .at(1, "{'emit': 'e'}")
                .input(2, "off", "0")
                .input(2, "on", "0")
                .at(2, "{'emit': 'e'}")
                .run(2);
        assertThat(run.labels()).containsExactly("a", "b", "b", "a");
    }

    @Test
    void rule9DataIsJsonInWhichAnEntityTravelsAsItsName() {
        Graphs graph = atStart("Emit", "{'name': 'e', 'data': {'who': [{'$expr': 'self'}]}}")
                .node("e", "OnEvent")
                .logs("record")
                .link("e.event", "record");
        assertThat(Runs.lone(graph).run(0).lines().get(1).get("value"))
                .isEqualTo(Graphs.json("{'name': 'e', 'data': {'who': ['main']}, 'by': 'main', 'to': null}"));
    }

    @Test
    void rule10ANodeThatSendsOneOfTheEnginesNamesIsAScriptError() {
        for (String name : List.of("trigger", "collision", "ui-activated", "hold-broken")) {
            Runs run = Runs.lone(atStart("Emit", "{'name': '" + name + "'}")).run(0);
            assertThat(run.errors()).containsExactly("Emit \"x\" on main: only the engine may send \"" + name + "\"");
            assertThat(run.fields("event", "name")).isEmpty();
        }
    }

    @Test
    void rule11AContactRunsHooksFirstThenListenersAndNeverOnEvent() {
        Graphs referee = hearing("onEvent")
                .node("l", "Listen", "{'name': 'trigger'}")
                .logs("published")
                .chain("l", "published");
        Graphs hook = graph().node("t", "OnTrigger")
                .node("x", "Emit", "{'name': 'touched'}")
                .logs("hook")
                .chain("t.enter", "hook", "x");
        Runs run = contactLevel("Trigger", referee, hook).run(1);
        assertThat(run.logs())
                .containsExactly(
                        "hook Ball",
                        "hook Zone",
                        "published {phase: enter, trigger: Zone, other: Ball}",
                        "onEvent Ball",
                        "onEvent Zone");
        assertThat(run.fields("event", "name", "round", "by"))
                .containsExactly("trigger 1 null", "touched 2 Zone", "touched 2 Ball");
        assertThat(contactLevel("Trigger", graph(), hook).run(1).logs()).containsExactly("hook Ball", "hook Zone");
    }

    @Test
    void rule11ACollisionHasItsOwnHookAndForm() {
        Graphs referee = graph().node("l", "Listen", "{'name': 'collision'}")
                .logs("published")
                .chain("l", "published");
        Graphs hook = graph().node("c", "OnCollision", "{'with': 'Ball'}")
                .logs("start", "end")
                .link("c.start", "start")
                .link("c.end", "end");
        assertThat(contactLevel("Primitive", referee, hook)
                        .at(2, "{'entity': 'Ball', 'position': {'x': 50}}")
                        .run(2)
                        .logs())
                .containsExactly(
                        "start Ball",
                        "published {phase: start, a: Zone, b: Ball}",
                        "end Ball",
                        "published {phase: end, a: Zone, b: Ball}");
    }

    private static Runs contactLevel(String zoneClass, Graphs referee, Graphs hook) {
        String rest = "'shape': 'CIRCLE', 'config': {'radius': 5}, 'events': {'onSpawned$': 'hook'}}";
        return Runs.level()
                .entity("Referee", referee)
                .blueprint("hook", hook)
                .entityJson("{'class': '" + zoneClass + "', 'name': 'Zone', " + rest)
                .entityJson("{'class': 'Primitive', 'name': 'Ball', " + rest);
    }

    @Test
    void rule12ButtonPressesAndBrokenHoldsAreQueuedBroadcastsThatReachOnEvent() {
        Runs run = Runs.lone(hearing("heard"))
                .at(1, "{'emit': 'ui-activated', 'value': 'ok'}")
                .at(1, "{'emit': 'hold-broken', 'value': 2}")
                .run(1);
        assertThat(run.logs()).containsExactly("heard ok", "heard 2");
        assertThat(run.fields("event", "by", "round")).containsOnly("null 1");
    }
}
