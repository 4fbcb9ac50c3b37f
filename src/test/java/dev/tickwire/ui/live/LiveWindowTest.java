package dev.tickwire.ui.live;

import static dev.tickwire.Graphs.graph;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.Runs;
import dev.tickwire.SampleFiles;
import dev.tickwire.cli.Invocation;
import dev.tickwire.json.Json;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.pack.DoubleGame;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.debug.Debugger;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ServerHandshake;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window, and over its own socket the debug pack on the engine's double. */
class LiveWindowTest extends WindowTest {
    private final Queue<String> orders = new ConcurrentLinkedQueue<>();
    private Debugger debugger;
    private DoubleGame game;
    private WebSocketClient page;
    private String url;

    private static Content counting(int by) {
        return Runs.level()
                .settings("{'variables': {'n': 0}}")
                .entity(
                        "A",
                        graph().node("tick", "OnTick")
                                .node("up", "Increment", "{'name': 'n', 'by': " + by + "}")
                                .logs("log")
                                .chain("tick", "up", "log"))
                .content();
    }

    private void run(Action action) {
        interact(() -> session.shell().actions().run(action));
    }

    private void listen() {
        debugger = onUi(window::debugger);
        run(Action.CONNECT_GAME);
        waitUntil(() -> lookup("#connect-line").tryQuery().isPresent());
        url = onUi(() -> lookup("#connect-line").<TextField>query().getText()).split("\"", -1)[1];
    }

    private void newPage() {
        game = new DoubleGame(Obj.EMPTY, message -> page.send(message));
    }

    private boolean connect(String origin) throws InterruptedException {
        page = new WebSocketClient(URI.create(url), Map.of("Origin", origin)) {
            @Override
            public void onOpen(ServerHandshake answer) {}

            @Override
            public void onMessage(String message) {
                orders.add(message);
            }

            @Override
            public void onClose(int code, String reason, boolean remote) {}

            @Override
            public void onError(Exception refused) {}
        };
        boolean open = page.connectBlocking(20, SECONDS);
        if (open) {
            game.connect();
        }
        return open;
    }

    private void play(Content level) throws InterruptedException {
        open(counting(1));
        listen();
        newPage();
        game.load(level, "Level");
        assertThat(connect("http://localhost:5173")).isTrue();
    }

    /** Hands the game its orders until something holds in the window, with a frame each time round if it is to play. */
    private void until(boolean playing, Callable<Boolean> condition) {
        for (long end = System.nanoTime() + SECONDS.toNanos(30); !onUi(condition); sleep(5)) {
            assertThat(System.nanoTime())
                    .as(() -> onUi(() -> status() + " " + position()))
                    .isLessThan(end);
            while (!orders.isEmpty()) {
                game.hear(orders.remove());
            }
            if (playing) {
                game.run("await frames()");
            }
        }
    }

    private String status() {
        return lookup("#connection-text").<Label>query().getText();
    }

    private void untilItSays(String part) {
        until(false, () -> status().contains(part));
    }

    private RunPosition position() {
        return debugger.moment().get().position();
    }

    private int n() {
        return (int) game.variable("n").asNumber(-1);
    }

    private void edit(Content level) {
        interact(() -> session.editing().apply("Edit", document -> document.withContent(level)));
    }

    @AfterEach
    void leave() {
        if (page != null) {
            page.close();
        }
    }

    @Test
    void aBreakpointHoldsTheGameStepsGoBothWaysAndAnEditKeepsItsVariables() throws InterruptedException {
        open(counting(1));
        interact(() -> window.debugger()
                .mark(marks -> marks.with(new Breakpoint(Breakpoint.Kind.NODE, "A0", "log", "vars.n == 5", true))));
        listen();
        newPage();
        game.load(counting(1), "Level");
        connect("http://localhost");
        untilItSays("is playing");
        until(false, () -> position().tick() == 0 && orders.isEmpty());
        assertThat(onUi(() -> lookup("#connect-line").tryQuery())).isEmpty();
        until(true, () -> debugger.report().get().breakReason().startsWith("Breakpoint"));
        untilItSays("is held");
        assertThat(n()).isEqualTo(5);

        run(Action.BACK_TICK);
        until(true, () -> position().equals(RunPosition.endOf(4)));
        run(Action.STEP_TICK);
        until(true, () -> position().equals(RunPosition.endOf(5)));
        assertThat(n()).isEqualTo(5);
        interact(() -> debugger.perform(new Step.SetVariable(null, "n", Value.of(50))));
        run(Action.STEP_NODE);
        until(true, () -> position().tick() == 6);
        assertThat(onUi(this::position).isEnd()).isFalse();
        assertThat(n()).isEqualTo(51);

        edit(counting(100));
        until(true, () -> position().tick() == 0);
        assertThat(n()).isEqualTo(51);
        run(Action.PLAY_PAUSE);
        until(true, () -> position().tick() > 2);
        run(Action.PLAY_PAUSE);
        untilItSays("is held");
        int last = (n() - 51) / 100;
        until(true, () -> position().equals(RunPosition.endOf(last)));
        assertThat(n()).isEqualTo(51 + 100 * last);

        run(Action.RESET);
        until(true, () -> position().tick() == 0);
        assertThat(n()).isZero();
        clickOn(named(".connection-bar", "Disconnect"));
        waitUntil(() -> debugger.take().getValue() == null && page.isClosed());
    }

    @Test
    void anotherVersionIsLeftAloneUntilAnEditAndThenAReloadedPageGetsTheWindows() throws InterruptedException {
        play(counting(2));
        untilItSays("another version");
        clickOn(named(".connection-bar", "Send it now"));
        until(false, () -> debugger.take().getValue().program().content().equals(counting(1)));
        page.closeBlocking();
        untilItSays("has gone");
        Object before = onUi(() -> debugger.take().getValue());
        orders.clear();
        newPage();
        game.load(counting(2), "Level");
        connect("http://localhost");
        until(
                false,
                () -> debugger.take().getValue() != before
                        && debugger.take().getValue().program().content().equals(counting(1)));
    }

    @Test
    void aLevelThatIsNotThisWindowsGetsNoEdits() throws InterruptedException {
        play(Runs.level().entity("Menu", graph().logs("a")).content());
        untilItSays("is not open in this window");
        edit(counting(3));
        sleep(300);
        assertThat(orders).noneMatch(order -> order.contains("source"));
        assertThat(onUi(() -> debugger.take().getValue())).isNull();
    }

    @Test
    void aProjectsGameGetsAnEditOfALibrary(@TempDir Path folder) throws Exception {
        Path project = SampleFiles.copyProjectTo(folder.resolve("source"));
        assertThat(Invocation.of("export", project, "--out", folder.resolve("game"))
                        .status())
                .isZero();
        interact(() -> window.files().open(project));
        waitUntil(() -> session.editing().levelNamed("vault") != null);
        listen();
        newPage();
        game.run(
                "await tickwire.loadProject(given, { store: { getItem() {}, setItem() {} } }); vars.set('score', 7)",
                SampleFiles.read(folder.resolve("game/tickwire.game.json")));
        connect("http://localhost");
        until(true, () -> position().tick() > 30);
        assertThat(onUi(this::status)).endsWith("is playing.");

        OpenFile library = onUi(() -> session.editing().files().stream()
                .filter(each -> each.role() == OpenFile.Role.LIBRARY)
                .findFirst()
                .orElseThrow());
        Blueprint logging = graph().node("start", "OnStart")
                .logs("edited")
                .chain("start", "edited")
                .build();
        interact(() -> session.editing().apply(library, "Edit", document -> {
            Content content = document.content();
            for (String name : content.blueprintNames()) {
                content = content.withBlueprint(name, logging);
            }
            return document.withContent(content);
        }));
        until(
                true,
                () -> Json.compact(
                                debugger.take().getValue().program().content().json())
                        .contains("edited"));
        assertThat(game.run("return lines.filter((line) => line.label === 'edited')")
                        .items())
                .isNotEmpty();
        assertThat(game.variable("score")).isEqualTo(Value.of(7));
    }

    @Test
    void aSimulationLetsAHeldGameGoUntilTheUserTurnsBack() throws InterruptedException {
        play(counting(1));
        untilItSays("is playing");
        run(Action.PLAY_PAUSE);
        untilItSays("is held");
        interact(() -> debugger.load(Scenario.IDLE, 3));
        until(false, () -> !game.isPaused());
        clickOn(named(".connection-bar", "Show the game"));
        until(true, () -> debugger.hasGame() && position().tick() > 4);
    }

    @Test
    void aPageOfAnotherOriginNeedsConsentAndTheAddressLastsUntilItIsRenewed() throws InterruptedException {
        open(counting(1));
        listen();
        newPage();
        assertThat(connect("https://games.example")).isFalse();
        untilItSays("A page of https://games.example asks");
        clickOn(named(".connection-bar", "Allow"));
        assertThat(connect("https://games.example")).isTrue();
        untilItSays("no level loaded");

        String first = url;
        run(Action.DISCONNECT_GAME);
        listen();
        assertThat(url).isEqualTo(first);
        clickOn(named(".connect-game", "New address"));
        waitUntil(() -> !lookup("#connect-line")
                .<TextField>query()
                .getText()
                .contains(first.substring(first.lastIndexOf('/'))));
    }
}
