package dev.tickwire.pack;

import static dev.tickwire.Graphs.graph;
import static dev.tickwire.Graphs.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.Graphs;
import dev.tickwire.Runs;
import dev.tickwire.json.Json;
import dev.tickwire.live.Feed;
import dev.tickwire.live.GameInbox;
import dev.tickwire.live.GameOrders;
import dev.tickwire.live.GameState;
import dev.tickwire.model.Arr;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.Scope;
import dev.tickwire.runtime.Talk;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.Trap;
import dev.tickwire.runtime.types.Naming;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.GameSteps;
import dev.tickwire.sim.Replay;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Transcript;
import dev.tickwire.sim.recording.Playtest;
import dev.tickwire.sim.recording.Take;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The debug pack and the editor's inbox, with the test in place of the network and the window. */
class ConnectedGameTest {
    private final Queue<Obj> answers = new ArrayDeque<>();
    private final List<String> said = new ArrayList<>();
    private final Set<Take> takes = new LinkedHashSet<>();
    private GameState state = GameState.NONE;
    private GameInbox inbox = inbox(GameInbox.MOST_KEPT);
    private DoubleGame game;

    private GameInbox inbox(long mostKept) {
        return new GameInbox(
                answers::add,
                told -> {
                    state = told;
                    told.feeds().forEach(feed -> takes.add(feed.take()));
                },
                origin -> {},
                mostKept);
    }

    private static Graphs counter(int by) {
        return graph().node("tick", "OnTick")
                .node("up", "Increment", "{'name': 'n', 'by': " + by + "}")
                .logs("log")
                .chain("tick", "up", "log");
    }

    private static Runs counting(int by) {
        return Runs.level()
                .settings("{'variables': {'n': 0}}")
                .blueprint("count", counter(by))
                .entityJson("{'class': 'Thing', 'name': 'A', 'events': {'onSpawned$': 'count'}}");
    }

    private static Runs with(Runs level, String name, Graphs graph) {
        return level.blueprint(name, graph)
                .entityJson("{'class': 'Thing', 'name': '" + name + "', 'events': {'onSpawned$': '" + name + "'}}");
    }

    private void install(String options) {
        game = new DoubleGame(json(options).asObj(), message -> {
            said.add(message);
            inbox.heard(message);
        });
    }

    private void start(Runs level) {
        install("{}");
        game.load(level.content(), "one");
        connect();
    }

    private void connect() {
        inbox.connected("");
        game.connect();
        answer();
    }

    private void answer() {
        while (!answers.isEmpty()) {
            order(answers.remove());
        }
    }

    private void disconnect() {
        game.disconnect();
        inbox.disconnected("");
    }

    private void order(Obj order) {
        game.hear(Json.compact(order));
    }

    private void frames(int count) {
        game.run("await frames(given)", Value.of(count));
    }

    private Feed feed() {
        return state.feeds().get(0);
    }

    private void edit(Runs level, Value... renames) {
        order(GameOrders.edit(feed(), level.content().json(), List.of(renames), false));
    }

    private static List<Obj> replay(Collection<Take> all) {
        return Traces.replay(new Playtest(List.copyOf(all), false, null), false, 1);
    }

    private void assertTheEditorHasTheGamesTrace() {
        Traces.assertSame(replay(takes), game.run("return lines").items());
    }

    @AfterEach
    void noScriptHasFailed() {
        assertThat(game.run("return errors()").items()).isEmpty();
    }

    @Test
    void theEditorGetsThePastAtOnceThenEachTickAndAfterABreakOnlyWhatItMissed() {
        install("{}");
        game.load(counting(1).content(), "one");
        frames(5);
        connect();
        Take take = feed().take();
        assertThat(take.size()).isEqualTo(6);
        frames(2);
        assertThat(take.size()).isEqualTo(8);
        order(GameOrders.hold(feed()));
        assertThat(game.isPaused()).isTrue();

        disconnect();
        frames(3);
        said.clear();
        connect();
        assertThat(feed().take()).isSameAs(take);
        assertThat(take.size()).isEqualTo(11);
        assertThat(String.join("\n", said).lines().filter(line -> line.startsWith("[")))
                .hasSize(3);
        assertTheEditorHasTheGamesTrace();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "NODE|count|up|vars.n == 2|3",
                "VARIABLE|''|n|value == 4|4",
                "NODE|count|log|entity(\"Stranger\").position.x > 0|1"
            })
    void aBreakpointHoldsTheWorldAtTheEndOfItsTick(
            Trace.Kind kind, String blueprint, String subject, String condition, int tick) {
        start(counting(1));
        game.run("world.addEntity(Object.assign(new gg.Placed({}), { name: 'Stranger' }))");
        order(GameOrders.watch(feed(), List.of(new Trap(kind, blueprint, subject, condition, null))));
        frames(9);
        assertThat(state.held()).isTrue();
        assertThat(game.variable("n")).isEqualTo(Value.of(tick));
        assertThat(feed().take().size()).isEqualTo(tick + 1);
        assertTheEditorHasTheGamesTrace();
    }

    @Test
    void aHeldGameMakesOneTickForAStepAndNoneForAnOrderThatIsOutOfDate() {
        start(counting(1));
        order(GameOrders.watch(feed(), List.of()));
        order(GameOrders.hold(feed()));
        for (int twice = 0; twice < 2; twice++) {
            order(GameOrders.run(feed(), 1, true));
            frames(3);
        }
        assertThat(game.variable("n")).isEqualTo(Value.of(1));
        order(GameOrders.run(feed(), 2, false));
        frames(3);
        assertThat(game.variable("n")).isEqualTo(Value.of(4));
        assertThat(state.held()).isFalse();
    }

    @Test
    void aPauseOfTheGamesOwnIsLeftToIt() {
        start(counting(1));
        game.run("world.pauseWorld()");
        order(GameOrders.hold(feed()));
        order(GameOrders.run(feed(), 1, false));
        assertThat(game.isPaused()).isTrue();
    }

    @Test
    void variablesEventsAnswersAndMovesReachItsNextTick() {
        start(with(
                counting(0),
                "B",
                graph().node("on", "Listen", "{'name': 'ping'}")
                        .node("ask", "Ask", "{'text': '?', 'choices': ['a', 'b']}")
                        .logs("heard", "there")
                        .link("where", "there")
                        .node("where", "Value", "{'value': {'$expr': 'self.position.x'}}")
                        .link("on", "heard")
                        .link("on", "ask")
                        .link("ask.1", "where")));
        order(GameOrders.step(feed(), new Step.SetVariable(null, "n", Value.of(7))));
        order(GameOrders.step(feed(), new Step.Emit("ping", "B", Value.of("hello"))));
        frames(1);
        order(GameOrders.step(feed(), new Step.Move("B", Obj.EMPTY.with("x", 40))));
        order(GameOrders.step(feed(), new Step.Answer(Value.of("b"))));
        frames(1);
        assertThat(game.run("return logs()")).isEqualTo(json("[7, 'hello', 40, 7]"));
        assertThat(GameOrders.step(feed(), new Step.Press("A"))).isNull();
        assertTheEditorHasTheGamesTrace();
    }

    /** The level's start resets n, a coin counts as it goes, a door is hidden at first, and each of two graphs has its own hits. */
    private static Runs rich(int by, int speed, String hits, String player) {
        Graphs own = graph().node("vars", "Variables", "{'variables': {'" + hits + "': 0}}")
                .node("hit", "Increment", "{'name': '" + hits + "'}")
                .logs("log")
                .input("in", "hit")
                .chain("hit", "log");
        Runs level = counting(by)
                .settings("{'variables': {'n': 0, 'coins': 0, 'speed': " + speed + "}}")
                .blueprint("own", own)
                .blueprint(
                        "gone",
                        graph().node("up", "Increment", "{'name': 'coins'}")
                                .logs("log")
                                .input("in", "up")
                                .chain("up", "log"))
                .entityJson("{'class': 'Player', 'name': '" + player + "'}")
                .entityJson("{'class': 'Thing', 'name': 'Coin', 'events': {'onRemoved$': 'gone'}}")
                .entityJson("{'class': 'Thing', 'name': 'Twin', 'events': {'onA': 'own', 'onB': 'own'}}");
        with(
                level,
                "Door",
                graph().node("start", "OnStart")
                        .node("hide", "Destroy", "{'keep': true}")
                        .chain("start", "hide"));
        return with(
                level,
                "Rules",
                graph().node("start", "OnStart")
                        .node("zero", "SetVariable", "{'name': 'n', 'value': 0}")
                        .node("mood", "States", "{'states': ['calm', 'angry'], 'variable': 'mood'}")
                        .node("calm", "Log")
                        .link("mood.enter:calm", "calm")
                        .chain("start", "zero"));
    }

    private void playRich() {
        install("{}");
        game.run("world.entityAdded$.subscribe((each) => each.name === 'Door' && (globalThis.door = each))");
        game.load(rich(1, 4, "hits", "Hero").content(), "one");
        connect();
        game.run("""
            entity('Hero').position = { x: 30, y: 5 };
            world.removeEntity(entity('Coin'), true);
            world.addEntity(door);
            ['onA', 'onB', 'onB'].forEach((event) => fire('Twin', event));
            vars.set('mood', 'angry', 'Rules');
            vars.set('speed', 6);
            await frames(3);""");
    }

    private Value progress(String player) {
        return game.run("""
            const names = world.children.map((each) => each.name);
            return [...['n', 'coins', 'speed'].map((name) => vars.get(name)), vars.get('mood', 'Rules'), entity(given).position.x,
              names.includes('Coin'), names.includes('Door'), group.disposed]""", Value.of(player));
    }

    @Test
    void anEditKeepsVariablesThePlayersPlaceAndWhatPlayRemovedButShowsAnEditedDefault() {
        playRich();
        int logged = game.run("return logs()").items().size();
        edit(rich(5, 4, "hits", "Hero"));
        assertThat(progress("Hero")).isEqualTo(json("[3, 1, 6, 'angry', 30, false, true, false]"));
        edit(
                rich(10, 9, "blows", "Ada"),
                GameOrders.rename(Naming.Subject.VARIABLE, "hits", "blows"),
                GameOrders.rename(Naming.Subject.ENTITY, "Hero", "Ada"));
        game.run("fire('Twin', 'onA'); fire('Twin', 'onB'); await frames()");
        assertThat(progress("Ada")).isEqualTo(json("[13, 1, 9, 'angry', 30, false, true, false]"));
        assertThat(game.run("return logs().slice(given)", Value.of(logged))).isEqualTo(json("[2, 3, 13]"));
        assertThat(takes).hasSize(3);
        assertTheEditorHasTheGamesTrace();

        Transcript played = new Transcript(feed().take(), 1);
        assertThat(played.from(played.starts().get(0), feed().take().program())
                        .scenario()
                        .stepsAt(0))
                .contains(
                        new Step.SetVariable("Twin", "blows", 2, Value.of(2)),
                        new Step.SetVariable(null, "n", Value.of(3)));
    }

    /** Saves the take as a scenario, which must tell what the game told and end as the game has. */
    private Scenario assertAScenarioRepeatsTheTake() {
        Take take = feed().take();
        Transcript played = new Transcript(take, Integer.MAX_VALUE);
        Transcript.Remake remake = played.from(played.starts().get(0), take.program());
        assertThat(remake.parting()).isEmpty();
        Scenario saved = Scenario.read(remake.scenario().toJson());
        Simulation run = new Simulation(take.program(), saved);
        while (run.lastTick() < saved.ticks()) {
            run.tick(saved.stepsAt(run.lastTick() + 1), Tracer.NONE);
        }
        Replay replay = new Replay(take);
        replay.playUpTo(saved.ticks(), Tracer.NONE);
        assertThat(outcome(run)).isEqualTo(outcome(replay));
        return saved;
    }

    private static List<Object> outcome(Simulation simulation) {
        List<Object> facts =
                new ArrayList<>(List.of(simulation.run().variables().values()));
        for (Body body : simulation.world().bodies()) {
            LiveEntity entity = body.entity();
            facts.add(List.of(
                    entity.name(),
                    entity.isInWorld(),
                    entity.isDisposed(),
                    body.position(),
                    entity.scopes().stream().map(Scope::values).toList()));
        }
        return facts;
    }

    @Test
    void aScenarioOfAnEditedGameStartsWithAllThatTheEditKept() {
        playRich();
        assertAScenarioRepeatsTheTake();

        edit(rich(5, 4, "hits", "Hero")
                .blueprint(
                        "tell",
                        graph().node("speed", "Value", "{'value': {'$expr': 'vars.speed'}}")
                                .logs("log")
                                .input("in", "speed")
                                .chain("speed", "log"))
                .entityJson("{'class': 'Thing', 'name': 'Teller', 'events': {'onSpawned$': 'tell'}}"));
        frames(3);
        assertThat(assertAScenarioRepeatsTheTake().stepsAt(0))
                .containsSubsequence(new GameSteps.Removal("Coin", true), new GameSteps.Outset(true));
    }

    @Test
    void aScenarioHasWhatTheGamesCodeRemovedAndRestoredButNotWhatBlueprintsDid() {
        Runs level = with(
                        rich(1, 4, "hits", "Hero"),
                        "Bell",
                        graph().node("on", "Listen", "{'name': 'ring'}")
                                .node("tell", "Emit", "{'name': 'rang'}")
                                .chain("on", "tell"))
                .entityJson("{'class': 'Thing', 'name': 'Stock', 'events': {'onA': 'RemoveEntity'}}");
        start(level);
        game.run("""
    const [coin, twin] = ['Coin', 'Twin'].map(entity);
    tickwire.events.on('rang', () => world.removeEntity(twin, true));
    world.removeEntity(coin);
    fire('Stock', 'onA');
    await frames();
    world.addEntity(coin);
    tickwire.events.emit('ring');
    await frames(2);
    world.removeEntity(coin);
    await frames(2);""");

        assertThat(assertAScenarioRepeatsTheTake().steps().values().stream()
                        .flatMap(List::stream)
                        .filter(step -> step instanceof GameSteps.Removal || step instanceof GameSteps.Comeback))
                .containsExactly(
                        new GameSteps.Removal("Coin", true),
                        new GameSteps.Comeback("Coin"),
                        new GameSteps.Removal("Twin", false),
                        new GameSteps.Removal("Coin", true));
    }

    @Test
    void aTriggerThatTheGameRemovesSeesItsGuestOffOnceInTheScenario() {
        start(Runs.level()
                .blueprint("tell", graph().logs("log").input("in", "log"))
                .entityJson(
                        "{'class': 'Trigger', 'name': 'Zone', 'config': {'dimensions': {'x': 9, 'y': 9}}, 'events': {'onEntityLeft': 'tell'}}")
                .entityJson("{'class': 'Primitive', 'shape': 'CIRCLE', 'name': 'Ball', 'config': {'radius': 1}}"));
        game.run("""
    const [zone, ball] = ['Zone', 'Ball'].map(entity);
    zone.onEntityEntered.next(ball);
    await frames(2);
    world.removeEntity(zone);
    await frames(2);""");

        assertThat(game.run("return logs()").items()).hasSize(1);
        assertAScenarioRepeatsTheTake();
    }

    @Test
    void aScenarioStartsWithWhatTheGameSetAndRemovedWhileTheLevelLoaded() {
        install("{}");
        game.run("""
    vars.set('coins', 7);
    await tickwire.loadLevel(given, 'one', { onLevel: () => world.removeEntity(entity('Coin')) });""", rich(1, 4, "hits", "Hero").content().json());
        connect();
        frames(2);

        assertThat(game.variable("coins")).isEqualTo(Value.of(8));
        assertAScenarioRepeatsTheTake();
    }

    @Test
    void anyOfAnEntitysVariablesOfOneNameCanBeSet() {
        playRich();
        order(GameOrders.step(feed(), new Step.SetVariable("Twin", "hits", 2, Value.of(40))));
        assertThat(
                        game.run(
                                "await frames(); fire('Twin', 'onA'); fire('Twin', 'onB'); await frames(); return logs().slice(-3, -1)"))
                .isEqualTo(json("[2, 41]"));
        assertTheEditorHasTheGamesTrace();
    }

    @Test
    void resetKeepsNothingOfTheLevel() {
        playRich();
        order(GameOrders.edit(feed(), feed().source(), List.of(), true));
        assertThat(progress("Hero")).isEqualTo(json("[0, 0, 4, 'calm', 0, true, false, false]"));
    }

    @Test
    void aHeldGameDrawsAnEditAndStaysHeldAndOfEditsInARowTheLastCounts() {
        start(counting(1));
        game.run("globalThis.drawn = addRenderer(gg, world, {})");
        order(GameOrders.watch(feed(), List.of()));
        order(GameOrders.hold(feed()));
        game.run(
                "given.forEach((data) => socket.onmessage({ data }))",
                Arr.of(
                        List.of(2, 3, 4),
                        by -> Value.of(Json.compact(
                                GameOrders.edit(feed(), counting(by).content().json(), List.of(), false)))));
        assertThat(takes).hasSize(3);
        assertThat(feed().source()).isEqualTo(counting(4).content().json());
        assertThat(game.run("return drawn").items()).isNotEmpty();
        assertThat(game.isPaused()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"{'class': 'Thing', 'name': 'A'}|A", "{'class': 'Broken', 'name': 'B'}|no such model"})
    void anEditThatCannotBeLoadedLeavesTheGameWithTheLevelThatItHad(String entity, String reason) {
        start(counting(1));
        game.run(
                "world.loader.registerClass('Broken', async () => { throw new Error('no such model'); }); await frames(2)");
        edit(counting(5).entityJson(entity));
        frames(1);
        assertThat(feed().refusal()).contains(reason);
        assertThat(game.variable("n")).isEqualTo(Value.of(3));
        edit(counting(5));
        frames(1);
        assertThat(feed().refusal()).isEmpty();
        assertThat(game.variable("n")).isEqualTo(Value.of(8));
    }

    private static Obj project(int by) {
        Runs one = with(
                Runs.level(),
                "Exit",
                graph().node("start", "OnTick")
                        .node("go", "GoToLevel", "{'level': 'two'}")
                        .chain("start", "go"));
        return json("{'version': 1, 'variables': {'n': 0}}")
                .asObj()
                .with(
                        "levels",
                        Arr.of(
                                Obj.of("level", one.content().json()).with("name", "one"),
                                Obj.of(
                                                "level",
                                                with(Runs.level(), "A", counter(by))
                                                        .content()
                                                        .json())
                                        .with("name", "two")));
    }

    @Test
    void aProjectStaysInItsLevelWithItsGameVariables() {
        install("{}");
        connect();
        game.run("globalThis.group = await tickwire.loadProject(given); await frames(3)", project(1));
        order(GameOrders.edit(feed(), project(10), List.of(), false));
        frames(1);
        assertThat(feed().take().program().level()).isEqualTo("two");
        assertThat(game.variable("n")).isEqualTo(Value.of(12));
        assertTheEditorHasTheGamesTrace();
    }

    @Test
    void noEditCostsTheSaveEvenWhileTheLevelLoadsOrIfItDropsTheVariable() {
        install("{}");
        connect();
        Runs loading = with(
                Runs.level(),
                "A",
                graph().node("on", "OnLoad")
                        .node("track", "TrackResource", "{'url': 'slow'}")
                        .chain("on", "track"));
        Obj saving = json("{'version': 1, 'variables': {'best': 0, 'n': 0}, 'saved': ['best']}")
                .asObj()
                .with("levels", Arr.of(Obj.of("level", loading.content().json()).with("name", "one")));
        game.run("""
        globalThis.fetch = () => new Promise(() => {});
        globalThis.written = [];
        await tickwire.loadProject(given, { store: { getItem: () => '{"best": 9}', setItem: (key, text) => written.push(text) } });""", saving);
        order(GameOrders.edit(feed(), saving, List.of(), false));
        assertThat(game.variable("best")).isEqualTo(Value.of(9));
        order(GameOrders.edit(
                feed(), saving.with("variables", json("{'n': 0}")).with("saved", Arr.EMPTY), List.of(), false));
        order(GameOrders.edit(feed(), saving, List.of(), false));
        assertThat(game.run("delete globalThis.fetch; return written").items()).isEmpty();
    }

    @Test
    void aLevelThatIsUnloadedLetsTheGameGo() {
        start(counting(1));
        order(GameOrders.watch(feed(), List.of()));
        order(GameOrders.hold(feed()));
        game.run("world.removeEntity(group, true)");
        assertThat(state.feeds()).isEmpty();
        assertThat(game.isPaused()).isFalse();
    }

    @Test
    void aFullRecordingStillStreamsAndAGapInItIsToldUntilAnEdit() {
        install("{'record': {'megabytes': 0.003, 'key': null}}");
        game.load(counting(1).content(), "one");
        connect();
        frames(30);
        assertThat(game.run("return JSON.parse(tickwire.recording()).full")).isEqualTo(Value.of(true));
        assertTheEditorHasTheGamesTrace();
        disconnect();
        frames(1);
        connect();
        frames(1);
        assertThat(feed().gap()).contains("full");
        assertThat(feed().take().size()).isEqualTo(31);
        edit(counting(2));
        frames(1);
        assertThat(feed().gap()).isEmpty();
        assertThat(replay(List.of(feed().take())).get(0).get("value")).isEqualTo(Value.of(34));
    }

    @Test
    void theEditorKeepsNoMoreThanItsCapAndSaysSo() {
        inbox = inbox(3000);
        start(counting(1));
        frames(40);
        answer();
        assertThat(feed().gap()).contains("used up");
        assertThat(feed().take().size()).isBetween(5, 30);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[",
                "{\"say\":\"open\",\"file\":\"a\"}",
                "{\"say\":\"ticks\",\"level\":9}\n[]",
                "{\"say\":\"take\"}\n{}",
                "{\"say\":\"hello\",\"version\":1}"
            })
    void whatNoGameWouldSayDismissesIt(String message) {
        start(counting(1));
        assertThatThrownBy(() -> inbox.heard(message)).isInstanceOf(FormatException.class);
    }

    @Test
    void itTakesOnlyAnAddressOfThisComputerAndStaysAwayOnceItIsDismissed() {
        start(counting(1));
        assertThat(game.run("return failureOf(() => newGame({ record: true, editor: 'ws://localhost.invalid:1/a' }))")
                        .asText())
                .contains("ws://127.0.0.1:");
        game.run("socket.close(given)", Value.of(Talk.DISMISSED));
        assertThat(game.run("return socket.readyState")).isEqualTo(Value.of(3));
    }
}
