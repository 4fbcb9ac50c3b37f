package dev.tickwire.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Games;
import dev.tickwire.Graphs;
import dev.tickwire.RandomLevels;
import dev.tickwire.RealLevels;
import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.files.TypesFormat;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Given the same tick lengths, contacts and load results, the pack and the simulator give the same trace, node lines
 * included.
 */
class GameEqualsSimulatorTest {
    private static final int RANDOM_LEVELS = Integer.getInteger("tickwire.randomLevels", 200);

    /** Its multiples go from milliseconds to seconds and back without rounding. */
    private static final double EXACT_MILLISECOND = 1000.0 / 1024;

    private static final double STEADY = 1000.0 / 60;

    @TestFactory
    Stream<DynamicTest> onEverySample() {
        return SampleFiles.names().stream()
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    Program program = Program.of("Sample", SampleFiles.level(name), Catalog.standard());
                    Recording recording = new Recording(program, SampleFiles.scenario(name), () -> STEADY);
                    assertThat(recording.lines()).isNotEmpty();
                    assertSameTrace(recording, Null.NULL);
                }));
    }

    @TestFactory
    Stream<DynamicTest> onRandomLevelsWithUnevenTicks() {
        return IntStream.range(0, RANDOM_LEVELS)
                .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> {
                    RandomLevels.Case random = RandomLevels.of(seed);
                    Random deltas = new Random(seed);
                    assertSameTrace(
                            new Recording(
                                    random.program(),
                                    random.scenario(),
                                    () -> (5 + deltas.nextInt(30)) * EXACT_MILLISECOND),
                            Null.NULL);
                }));
    }

    /** Both levels are the same, so that the steps fit either. */
    @TestFactory
    Stream<DynamicTest> acrossChangesOfLevel() {
        return IntStream.range(0, Math.max(5, RANDOM_LEVELS / 10))
                .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> {
                    RandomLevels.Case random = RandomLevels.of(seed);
                    Program first = Games.joining(List.of(random.level(), random.level()));
                    assertSameTrace(new Recording(first, random.scenario(), () -> STEADY), Null.NULL);
                }));
    }

    @Test
    void onTheGamesOwnClassesAndNodes() {
        Value types = Graphs.json("""
                {'classes': {'Coin': {'shape': 'CIRCLE', 'config': {'radius': 5},
                                      'events': {'onCollected': {'type': 'entity', 'contact': 'enter'}}}}}""");
        Level level = new Level(Graphs.json("""
                {'entities': [
                  {'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Ball', 'config': {'radius': 5, 'linearVelocity': {'x': 120, 'y': 0}}},
                  {'class': 'Coin', 'name': 'First', 'position': {'x': 15, 'y': 0}, 'events': {'onCollected': 'collect'}},
                  {'class': 'Coin', 'name': 'Second', 'position': {'x': 25, 'y': 0}, 'events': {'onSpawned$': 'Sparkle', 'onCollected': 'Sparkle'}},
                  {'class': 'Coin', 'name': 'Third', 'position': {'x': 35, 'y': 0}}]}""").asObj())
                .withBlueprint(
                        "collect",
                        Graphs.graph()
                                .node("relay", "Relay")
                                .node("sparkle", "Sparkle")
                                .node("sound", "PlaySound", "{'clip': 'coin.ogg'}")
                                .node("emit", "Emit", "{'name': 'got'}")
                                .input("in", "relay")
                                .link("relay", "sparkle.burst")
                                .link("relay", "sound.trigger")
                                .link("relay", "emit")
                                .build());
        Recording recording = new Recording(
                Program.of("Coins", level, new Catalog(TypesFormat.read(types))),
                Scenario.IDLE.withPhysics(false),
                () -> STEADY);

        assertThat(recording.lines())
                .extracting(line -> line.get("kind").asText())
                .contains("call", "sound", "event");
        assertSameTrace(recording, types);
    }

    @Test
    void onCollisionsAndASpawnAskedForDuringTheLoad() {
        Level level = new Level(Graphs.json("""
                {'entities': [
                  {'class': 'Thing', 'name': 'Gun', 'events': {'onSpawned$': {'type': 'Spawn', 'settings': {'template': 'Ball'}}}},
                  {'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Target', 'position': {'x': 20, 'y': 0}, 'config': {'radius': 5},
                   'events': {'tick$': 'Relay', 'onCollisionStart': 'hit'}}]}""").asObj())
                .withSettings(new LevelSettings(Graphs.json("""
                        {'templates': {'Ball': {'class': 'Primitive', 'shape': 'CIRCLE', 'events': {'tick$': 'Relay'},
                                                'config': {'radius': 5, 'linearVelocity': {'x': 120, 'y': 0}}}}}""").asObj()))
                .withBlueprint(
                        "hit",
                        Graphs.graph()
                                .node("hook", "OnCollision")
                                .logs("hooked", "bound")
                                .link("hook.event", "hooked")
                                .input("in", "bound")
                                .build());
        Recording recording = new Recording(
                Program.of("Range", level, Catalog.standard()), Scenario.IDLE.withPhysics(false), () -> STEADY);

        assertThat(recording.lines())
                .extracting(line -> line.get("label").asText())
                .contains("hooked", "bound");
        assertSameTrace(recording, Null.NULL);
    }

    @Test
    void onPathsTurnsPushesRaysAndFollowers() {
        String box =
                "'class': 'Primitive', 'shape': 'BOX', 'config': {'dimensions': {'x': 2, 'y': 2}, 'body': {'mass': 4}}";
        Graphs graph = Graphs.graph()
                .node("start", "OnStart")
                .node(
                        "patrol",
                        "FollowPath",
                        "{'target': 'Guard', 'repeat': 'pingPong', 'wait': 0.05, 'points': [{'x': 1, 'y': 0}, {'x': -1, 'y': 0}]}")
                .node("rise", "MoveTo", "{'target': 'Lift', 'ease': 'elasticInOut', 'position': {'x': 0, 'y': -30}}")
                .node(
                        "swing",
                        "TurnTo",
                        "{'target': 'Lift', 'ease': 'sineOut', 'rotation': 100, 'pivot': {'x': 1, 'y': 0}}")
                .node("kick", "AddImpulse", "{'target': 'Crate', 'impulse': {'x': 0, 'y': 8}}")
                .node("tween", "Tween", "{'ease': 'bounceOut', 'to': 9, 'seconds': 0.3, 'repeat': 'loop'}")
                .node("blow", "AddForce", "{'target': 'Crate', 'force': {'x': {'$expr': 'value'}, 'y': 0}}")
                .node("look", "CanSee", "{'viewer': 'Guard', 'entity': 'Hero', 'angle': 90}")
                .node(
                        "where",
                        "Value",
                        "{'value': {'$expr': '[entity(`Guard`).position, entity(`Crate`).position, entity(`Lamp`).rotation, round(1e6 * entity(`Lamp`).position.x)]'}}")
                .logs("seen", "hidden", "places", "reached")
                .chain("start", "patrol", "rise", "swing", "kick", "tween")
                .link("tween.update", "blow")
                .chain("blow", "where", "places", "look")
                .link("look.true", "seen")
                .link("look.false", "hidden")
                .link("patrol.reached", "reached");
        Program program = Runs.level()
                .entityJson("{'class': 'Player', 'name': 'Hero', 'position': {'x': 9, 'y': 0}}")
                .entityJson("{'class': 'Player', 'name': 'Guard'}")
                .entityJson("{'name': 'Crate', 'position': {'x': 5, 'y': 0.5}, " + box + "}")
                .entityJson("{'name': 'Lift', 'position': {'x': 0, 'y': -20}, " + box + "}")
                .entityJson("{'name': 'Lamp', 'position': {'x': 4, 'y': -20}, " + box + "}")
                .entity("Boss", graph)
                .settings("{'parents': {'Lamp': 'Lift'}, 'follows': {'Lamp': true}}")
                .program();
        Recording recording =
                new Recording(program, new Scenario(null, 70, 1, false, Map.of(), Arr.EMPTY), () -> STEADY);

        assertThat(recording.lines())
                .extracting(line -> line.get("label").asText())
                .contains("seen", "hidden", "reached");
        assertThat(recording.lines())
                .extracting(line -> line.get("kind").asText())
                .doesNotContain("error");
        assertSameTrace(recording, Null.NULL);
    }

    @Test
    void onALoadThatFails() {
        Step offline = new Step.Resource("assets/hero.png", 0.1, true, Null.NULL);
        Program program = Program.of("Sample", SampleFiles.level("loading-screen"), Catalog.standard());
        Recording recording = new Recording(
                program, new Scenario(null, 60, 1, false, Map.of(0, List.of(offline)), Arr.EMPTY), () -> STEADY);

        assertThat(recording.lines())
                .extracting(line -> line.get("text").asText())
                .contains("Could not load assets/hero.png");
        assertSameTrace(recording, Null.NULL);
    }

    @Test
    void onARunawayThroughTheEnginesOwnEvents() {
        Level level = new Level(Graphs.json("""
                {'entities': [{'class': 'Thing', 'name': 'Blinker',
                  'events': {'onSpawned$': {'type': 'Destroy', 'settings': {'keep': true}}, 'onRemoved$': 'Restore'}}]}""").asObj());
        Recording recording = new Recording(
                Program.of("Blink", level, Catalog.standard()), Scenario.IDLE.withPhysics(false), () -> STEADY);

        assertThat(recording.lines())
                .anyMatch(line -> line.get("message").asText("").startsWith("runaway stopped"));
        assertSameTrace(recording, Null.NULL);
    }

    @Test
    void onAnEntityThatRestoresItselfWhileItIsDisposed() {
        Level level = new Level(Graphs.json("""
                {'entities': [{'class': 'Thing', 'name': 'Phoenix', 'events': {'onRemoved$': 'Restore',
                  'onHit': {'type': 'RemoveEntity', 'settings': {'dispose': true}}}}]}""").asObj());
        Step hit = new Step.Fire("Phoenix", "onHit", new EntityRef("Phoenix"));
        Recording recording = new Recording(
                Program.of("Ashes", level, Catalog.standard()),
                new Scenario(null, 2, 1, false, Map.of(1, List.of(hit)), Arr.EMPTY),
                () -> STEADY);

        assertThat(recording.lines())
                .extracting(line -> line.get("kind").asText())
                .filteredOn(kind -> !"node".equals(kind))
                .containsExactly("removed", "added", "removed", "error");
        assertSameTrace(recording, Null.NULL);
    }

    @Test
    void onTheEnginesOwnLevels() {
        for (Path file : RealLevels.current()) {
            Program program =
                    Program.of("Real", new Level(SampleFiles.read(file).asObj()), Catalog.standard());
            assertSameTrace(new Recording(program, Scenario.IDLE.withPhysics(false), () -> STEADY), Null.NULL);
        }
    }

    private static void assertSameTrace(Recording recording, Value types) {
        List<String> game =
                JavaScript.call(JavaScript.FOLDER.resolve("replay.js"), "replay", recording.toJson(types))
                        .items()
                        .stream()
                        .map(Json::compact)
                        .toList();
        List<String> simulator = recording.lines().stream().map(Json::compact).toList();
        int same = 0;
        while (same < Math.min(game.size(), simulator.size()) && game.get(same).equals(simulator.get(same))) {
            same++;
        }
        assertThat(around(game, same)).as("around line %d", same).isEqualTo(around(simulator, same));
    }

    private static String around(List<String> lines, int at) {
        return String.join("\n", lines.subList(Math.max(0, at - 3), Math.min(lines.size(), at + 2)));
    }
}
