package dev.tickwire.runtime;

import static dev.tickwire.Graphs.graph;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How spawns are counted, and what happens when there are too many. */
class SpawningTest {
    private static final String BOX =
            "'class': 'Primitive', 'shape': 'BOX', 'config': {'dimensions': {'x': 1, 'y': 1}, 'body': {'bodyType': '%s'}}";

    @Test
    void countIncludesSpawnsThatAreAboutToJoinAndCountsEachOnce() {
        Graphs graph = graph().node("t", "OnTick")
                .node("loop", "For", "{'last': 10}")
                .node("few", "Branch", "{'condition': {'$expr': 'count(`enemy`) < 3'}}")
                .node("spawn", "Spawn", "{'template': 'E'}")
                .node("alive", "Value", "{'value': {'$expr': 'count(`Thing`)'}}")
                .logs("things")
                .chain("t", "loop.body", "few.true", "spawn")
                .chain("loop.done", "alive", "things");
        Runs runs = Runs.level()
                .entity("A", graph)
                .settings("{'templates': {'E': {'class': 'Thing'}}, 'tags': {'E': ['enemy']}}")
                .run(3);

        assertThat(runs.fields("added", "entity")).hasSize(3);
        assertThat(runs.logs()).containsExactly("things 4", "things 4", "things 4");
    }

    @Test
    void findAllSeesEachSpawnAndRemovalOfTheSameTick() {
        Graphs graph = graph().node("start", "OnStart")
                .node("loop", "For", "{'last': 3}")
                .node("spawn", "Spawn", "{'template': 'E'}")
                .node("all", "FindAll", "{'with': 'enemy'}")
                .node("end", "Destroy", "{'target': 'E_1'}")
                .node("left", "FindAll", "{'with': 'enemy'}")
                .logs("before", "after")
                .chain("start", "loop.body", "spawn.spawned", "all", "before")
                .chain("all", "end", "left", "after");

        assertThat(Runs.level()
                        .entity("A", graph)
                        .settings("{'templates': {'E': {'class': 'Thing'}}, 'tags': {'E': ['enemy']}}")
                        .run(2)
                        .logs())
                .containsExactly(
                        "before [E_1]",
                        "after []",
                        "before [E_2]",
                        "after [E_2]",
                        "before [E_2, E_3]",
                        "after [E_2, E_3]");
    }

    private static Runs storm(String template, int idleNodes) {
        Graphs doubling = graph().node("s", "OnStart")
                .node("a", "Spawn", "{'template': 'E'}")
                .node("b", "Spawn", "{'template': 'E'}")
                .chain("s", "a", "b");
        IntStream.range(0, idleNodes).forEach(i -> doubling.node("idle" + i, "Relay"));
        return Runs.level()
                .entity("A", doubling)
                .entity("Clock", graph().node("t", "OnTick").logs("tick").chain("t", "tick"))
                .settings("{'templates': {'E': {" + template + ", 'events': {'onSpawned$': 'A0'}}}}")
                .run(40);
    }

    @Test
    void aStormEndsTheRunWithOneErrorThatNamesItsSpawnNodes() {
        Map<String, Runs> storms = Map.of(
                "20000 spawns", storm("'class': 'Thing'", 0),
                "1000000 nodes", storm("'class': 'Thing'", 2000),
                "too many bodies", storm(BOX.formatted("dynamic"), 0),
                "in one place", storm(BOX.formatted("static"), 0));

        storms.forEach((cause, runs) -> {
            assertThat(runs.errors())
                    .singleElement()
                    .asString()
                    .contains("run stopped", cause, "Spawn \"a\"", "Spawn \"b\"");
            assertThat(runs.labels()).hasSizeLessThan(20);
        });
    }

    @Test
    void aThousandBodiesInOnePlaceEndTheRunWithOneErrorThatSaysWhere() {
        Runs runs = Runs.level();
        IntStream.range(0, 1000)
                .forEach(i -> runs.entityJson(
                        "{'name': 'Box" + i + "', 'position': {'x': 3, 'y': 4}, " + BOX.formatted("dynamic") + "}"));

        assertThat(runs.run(5).errors())
                .singleElement()
                .asString()
                .contains("too many bodies in one place", "Box", "{x: 3, y: 4}");
    }

    @Test
    void spawnsThatAreGoneNoLongerCountTowardsTheLimit() {
        Graphs gun = graph().node("t", "OnTick")
                .node("loop", "For", "{'last': 5000}")
                .node("spawn", "Spawn", "{'template': 'E'}")
                .node("end", "Destroy", "{'target': {'$expr': 'value'}}")
                .chain("t", "loop.body", "spawn.spawned", "end");

        assertThat(Runs.level()
                        .entity("A", gun)
                        .settings("{'templates': {'E': {'class': 'Thing'}}}")
                        .run(6)
                        .errors())
                .isEmpty();
    }
}
