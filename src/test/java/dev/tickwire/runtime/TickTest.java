package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import org.junit.jupiter.api.Test;

/** The order of things in a tick, and what removal does to a behaviour. */
class TickTest {

    private static Graphs source(String type, String label) {
        return graph().node("s", type).logs(label).chain("s", label);
    }

    @Test
    void tickZeroBuildsInOrderThenLoadsThenStartsThenFlushes() {
        Graphs first = source("OnStart", "start")
                .node("find", "FindEntity", "{'name': 'B'}")
                .node("load", "OnLoad")
                .node("x", "Emit", "{'name': 'e'}")
                .node("e", "OnEvent")
                .logs("notYet", "loading", "heard")
                .input("in", "find")
                .chain("find.missing", "notYet", "x")
                .chain("load", "loading")
                .chain("e", "heard");
        Runs run = Runs.level()
                .entity("A", first)
                .entity("B", source("OnStart", "startB"))
                .blueprint("own", source("OnStart", "level"))
                .settings("{'blueprint': 'own'}");
        assertThat(run.run(0).labels()).containsExactly("notYet", "loading", "level", "start", "startB", "heard");
    }

    @Test
    void aLaterTickRunsSpawnsStepsBindingsTimersOnTickAndTheFlush() {
        Graphs graph = source("OnTick", "onTick")
                .node("start", "OnStart")
                .node("spawn", "Spawn", "{'template': 'T'}")
                .node("wait", "Delay", "{'seconds': 0}")
                .node("e", "OnEvent")
                .logs("spawned", "step", "timer", "flush")
                .chain("start", "spawn", "wait", "timer")
                .link("spawn.spawned", "spawned")
                .chain("e", "flush")
                .input("go", "step");
        Runs run = Runs.level()
                .entity("A", graph)
                .blueprint("child", source("OnStart", "childStart"))
                .entityJson(
                        "{'class': 'Thing', 'events': {'tick$': {'type': 'Log', 'settings': {'label': 'binding'}}}}")
                .settings("{'templates': {'T': {'class': 'Thing', 'events': {'onSpawned$': 'child'}}}}")
                .at(1, "{'emit': 'e'}")
                .at(1, "{'entity': 'A', 'input': 'go'}");
        assertThat(run.run(1).labels())
                .containsExactly("childStart", "spawned", "step", "binding", "timer", "onTick", "flush");
    }

    @Test
    void timersFireInTheFirstLaterTickThatIsDueAndTiesGoInStartingOrder() {
        Graphs graph = graph().node("long", "Delay", "{'seconds': 1}")
                .node("half", "Delay", "{'seconds': 0.5}")
                .node("zero", "Delay", "{'seconds': 0}")
                .logs("a", "b", "c")
                .chain("half", "b")
                .chain("long", "a")
                .chain("zero", "c")
                .input("long", "long")
                .input("half", "half")
                .input("zero", "zero");
        Runs run = Runs.lone(graph)
                .input(7, "long", "1")
                .input(37, "half", "2")
                .input(3, "zero", "3")
                .run(70);
        assertThat(run.timedLogs()).containsExactly("4 c 3", "67 a 1", "67 b 2");
    }

    @Test
    void aSpawnGetsANameThatNothingElseHas() {
        Graphs graph = graph().node("s", "OnStart")
                .node("twice", "For", "{'last': 2}")
                .node("spawn", "Spawn", "{'template': 'T'}")
                .logs("new")
                .chain("s", "twice.body", "spawn.spawned", "new");
        Runs run = Runs.level().entity("A", graph).entity("T_1").settings("{'templates': {'T': {'class': 'Thing'}}}");
        assertThat(run.run(1).timedLogs()).containsExactly("1 new T_2", "1 new T_3");
    }

    @Test
    void destroyingASpawnThatIsLongGoneIsHarmless() {
        Graphs graph = graph().node("s", "OnStart")
                .node("spawn", "Spawn", "{'template': 'T'}")
                .node("kill", "Destroy", "{'target': {'$expr': 'value'}}")
                .node("wait", "Delay", "{'seconds': 0}")
                .logs("killed")
                .chain("s", "spawn.spawned", "kill", "killed", "wait", "kill");
        assertThat(Runs.level()
                        .entity("A", graph)
                        .settings("{'templates': {'T': {'class': 'Thing'}}}")
                        .run(3)
                        .logs())
                .hasSize(3);
    }

    @Test
    void aBehaviourOutOfTheWorldGetsNoTicksTimersOrEventsButItsBindingStillRunsAndSends() {
        Graphs graph = source("OnTick", "tick")
                .node("start", "OnStart")
                .node("wait", "Delay", "{'seconds': 0}")
                .node("leave", "Destroy", "{'keep': true}")
                .node("e", "OnEvent")
                .node("x", "Emit", "{'name': 'e'}")
                .logs("goesOn", "timer", "heard")
                .chain("start", "wait", "timer")
                .chain("start", "leave", "goesOn")
                .chain("e", "heard")
                .input("in", "x");
        Runs run = Runs.level()
                .entity("A", graph(), graph)
                .at(2, "{'entity': 'A', 'fire': 'on1'}")
                .run(3);
        assertThat(run.labels()).containsExactly("goesOn");
        assertThat(run.fields("event", "tick", "by")).containsExactly("2 A");
    }

    @Test
    void disposingTheOwnerCutsItsPendingLinksAndItsBinding() {
        Graphs graph = graph().node("self", "Self")
                .node("remove", "RemoveEntity", "{'dispose': true}")
                .logs("before", "after")
                .input("in", "before")
                .chain("before", "self")
                .link("self", "remove.entity")
                .link("self", "after");
        Runs run = Runs.level()
                .entity("A", graph(), graph)
                .at(1, "{'entity': 'A', 'fire': 'on1'}")
                .at(2, "{'entity': 'A', 'fire': 'on1'}")
                .run(2);
        assertThat(run.timedLogs()).containsExactly("1 before null");
    }

    @Test
    void removingAnEntityRemovesItsChildrenFirst() {
        Runs run = Runs.level()
                .entity("A", graph().node("s", "OnStart").node("x", "Destroy").chain("s", "x"))
                .entity("B")
                .entity("C")
                .settings("{'parents': {'C': 'B', 'B': 'A'}}");
        assertThat(run.run(0).fields("removed", "entity")).containsExactly("C", "B", "A");
    }

    @Test
    void aNodeThatFailsIsNamedAndTheRunGoesOnWithTheNextLink() {
        Graphs graph = graph().node("s", "OnStart")
                .node("bad", "Delay", "{'seconds': 'soon'}")
                .logs("next")
                .link("s", "bad")
                .link("s", "next");
        Runs run = Runs.lone(graph).run(0);
        assertThat(run.errors())
                .containsExactly("Delay \"bad\" on main: seconds must be a number, but is the text \"soon\"");
        assertThat(run.labels()).containsExactly("next");
    }

    @Test
    void nothingRemovesTheLevelsOwnEntity() {
        Runs run = Runs.level()
                .blueprint("own", source("OnTick", "alive").node("x", "Destroy").chain("alive", "x"))
                .settings("{'blueprint': 'own'}")
                .run(2);
        assertThat(run.labels()).hasSize(2);
        assertThat(run.errors()).hasSize(2).allMatch(message -> message.contains("cannot be removed"));
    }

    @Test
    void parentsThatLoopAreAScriptError() {
        assertThat(Runs.level()
                        .entity("A")
                        .entity("B")
                        .settings("{'parents': {'A': 'B', 'B': 'A'}}")
                        .run(0)
                        .errors())
                .singleElement()
                .asString()
                .contains("loop");
    }

    @Test
    void aZDoesNotLiftAnEntityOutOfA2dLevel() {
        Runs run = Runs.level()
                .entityJson(
                        "{'class': 'Trigger', 'position': {'x': 50, 'y': 0}, 'config': {'dimensions': {'x': 9, 'y': 9}}}")
                .entityJson("{'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Ball', 'config': {'radius': 5}}")
                .at(1, "{'entity': 'Ball', 'position': {'x': 50, 'z': 100}}")
                .at(1, "{'entity': 'Ball', 'velocity': {'z': 6000}}");
        assertThat(run.run(3).fields("event", "name")).hasSize(1).allMatch(name -> name.contains("trigger"));
    }
}
