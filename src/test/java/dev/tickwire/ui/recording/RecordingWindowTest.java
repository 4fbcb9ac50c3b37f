package dev.tickwire.ui.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Suppliers;
import dev.tickwire.Graphs;
import dev.tickwire.SampleFiles;
import dev.tickwire.cli.Invocation;
import dev.tickwire.edit.Layout;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.pack.Playtests;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.Step;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Moment;
import dev.tickwire.sim.timeline.replay.RunPosition;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.WindowTest;
import dev.tickwire.ui.debug.Debugger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingWindowTest extends WindowTest {
    /** The Player is put on the first coin in tick 5 and on the second in tick 20. */
    private static final Supplier<String> COINS = Suppliers.memoize(() -> {
        Level level = SampleFiles.level("coin-count");
        Function<String, List<Step>> visit = coin -> List.of(new Step.Move(
                "Player",
                level.entities().stream()
                        .filter(each -> coin.equals(each.name()))
                        .findFirst()
                        .orElseThrow()
                        .position()
                        .toJson(false)));
        return Playtests.of(
                Program.of("coin-count", level, Catalog.standard()),
                new Scenario(null, 30, 1, false, Map.of(5, visit.apply("Coin1"), 20, visit.apply("Coin2")), Arr.EMPTY));
    });

    @TempDir
    Path folder;

    private Path level;
    private Debugger debugger;

    @BeforeEach
    void copyTheLevel() {
        level = folder.resolve("coin-count.json");
        DocumentFile.at(level).save(SampleFiles.document("coin-count"));
        debugger = onUi(window::debugger);
    }

    private Path open(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        interact(() -> window.files().open(file));
        waitUntil(() -> file.equals(session.editing().recording()) && moment().hasStarted());
        return file;
    }

    private Moment moment() {
        return debugger.moment().get();
    }

    private void goTo(int tick) {
        interact(() -> debugger.goTo(RunPosition.endOf(tick)));
        waitUntil(() -> moment().position().tick() == tick);
    }

    private void waitForText(String label, String part) {
        waitUntil(() -> lookup(label)
                .tryQueryAs(Label.class)
                .filter(found -> found.getText().contains(part))
                .isPresent());
    }

    private void changeTheLogic() throws IOException {
        String text = Files.readString(level);
        Files.writeString(level, text.replaceFirst("(\"score\": )0", "$1100"));
        assertThat(Files.readString(level)).isNotEqualTo(text);
    }

    private Verdict test(Path scenario) {
        return new TestSuite(file -> CheckedLevel.of(ContentFile.read(file)))
                .run(scenario)
                .verdict();
    }

    @Test
    void aRecordingIsSteppedBothWaysWithBreakpointsAndWatchesAndBecomesARecentFile() throws IOException {
        Path file = open("bug (1).json", COINS.get());
        waitForText("#recording-origin", "coin-count.json is as it was recorded.");
        assertThat(document().layout())
                .isEqualTo(SampleFiles.document("coin-count").layout());
        interact(() -> debugger.mark(
                marks -> marks.watching("vars.score").with(Breakpoint.on(Breakpoint.Kind.VARIABLE, "score"))));
        goTo(30);
        waitUntil(() -> moment().watched().equals(List.of(new Moment.Watched("vars.score", Value.of(2), ""))));

        interact(() -> session.shell().actions().run(Action.PREVIOUS_BREAKPOINT));
        waitUntil(() -> moment().position().tick() == 20);
        clickOn("#BACK_TICK");

        waitUntil(() -> moment().watched().get(0).value().equals(Value.of(1)));
        assertThat(onUi(() -> window.stage().getTitle())).isEqualTo("coin-count in bug (1).json — Tickwire");
        assertThat(onUi(windows.preferences()::recentFiles)).containsExactly(file);
    }

    @Test
    void aChangedLevelIsToldOfAndTheRecordedOneCanBeNeitherEditedNorSavedOverIt() throws IOException {
        changeTheLogic();
        String own = Files.readString(level);
        open("bug.recording.json", COINS.get());
        waitForText("#recording-origin", "coin-count.json has changed on disk since.");

        assertThat(onUi(() -> session.editing().apply("Empty", document -> document.withContent(Level.EMPTY))))
                .isFalse();
        assertThat(onUi(() -> session.editing().apply("Move", document -> document.withLayout(Layout.EMPTY))))
                .isTrue();
        push(KeyCode.SHORTCUT, KeyCode.S);

        assertThat(Values.same(
                        document().content().json(),
                        SampleFiles.level("coin-count").json()))
                .isTrue();
        assertThat(onUi(() -> session.editing().unsaved())).isEmpty();
        assertThat(onUi(() -> session.shell().actions().enabled(Action.SAVE).getValue()))
                .isFalse();
        assertThatThrownBy(() -> DocumentFile.create(level, document())).hasMessageContaining("is there already");
        assertThat(level).hasContent(own);
    }

    @Test
    void aStretchBecomesATestOfTheUsersLevelThatFailsWhenTheLogicChanges() throws IOException {
        open("bug.recording.json", COINS.get());
        goTo(25);

        clickOn(named(".recording-bar", Action.SAVE_SCENARIO.label()));
        waitUntil(() -> lookup("#scenario-name").tryQuery().isPresent());
        assertThat(lookup("#scenario-parting").query().isVisible()).isFalse();
        clickOn(named(".dialog-pane", "Save"));

        Path saved = folder.resolve("coin-count.scenario.json");
        waitUntil(() -> Files.exists(saved));
        assertThat(SampleFiles.read(saved).get("expect").items())
                .contains(Graphs.json("{'variable': 'score', 'value': 2}"));
        assertThat(test(saved).explanation()).isEmpty();
        waitUntil(
                () -> windows.all().get(1).debugger().moment().get().position().tick() == 25);
        changeTheLogic();
        assertThat(test(saved).failures()).isNotEmpty();
    }

    @Test
    void aRecordingThatIsCutShortOrFullSaysWhereItStops() throws IOException {
        String text = COINS.get();
        open("bug.recording.json", text.lines().limit(15).collect(Collectors.joining("\n")) + "\n[[\"ti");
        waitForText("#recording-ending", "The recording is damaged, and stops after tick 12");

        open("bug.recording.json", text.replace("\"takes\"", "\"full\":true,\"takes\""));
        waitForText("#recording-ending", "The recording was full after tick 30");

        List<String> lines = new ArrayList<>(text.lines().toList());
        lines.set(2 + 9, lines.get(2 + 9).replace("[\"tick\",0.0", "[\"tick\",0.9"));
        open("bug.recording.json", String.join("\n", lines));
        waitForText("#recording-ending", "The replay stops in tick 9");
        assertThat(onUi(windows::all)).hasSize(1);
    }

    @Test
    void theWindowFollowsAGameFromLevelToLevelAndFromTakeToTake() throws IOException {
        Path project = SampleFiles.copyProjectTo(folder.resolve("game"));
        Map<Integer, List<Step>> toTheDoor = Map.of(
                1,
                List.of(new Step.Move("Player", Obj.of("x", Value.of(120)))),
                4,
                List.of(new Step.Move("Player", Obj.of("x", Value.of(320)))));
        assertThat(Invocation.of("export", project, "--out", folder.resolve("out"))
                        .status())
                .isZero();
        Value game = SampleFiles.read(folder.resolve("out/tickwire.game.json"));
        Map<String, Obj> levels = new LinkedHashMap<>();
        game.get("levels")
                .items()
                .forEach(each ->
                        levels.put(each.get("name").asText(), each.get("level").asObj()));
        Project all = new Project(
                List.copyOf(levels.keySet()), Map.of(), game.get("variables").asObj(), List.of(), false);
        Program hall = GameLevels.exported(all, levels::get, Catalog.standard()).program("hall");
        Value rooms = Json.parse(Playtests.of(hall, new Scenario(null, 60, 1, false, toTheDoor, Arr.EMPTY)));
        Arr takes = Arr.of(
                Json.parse(COINS.get()).get("takes").items().get(0),
                rooms.get("takes").items().get(0));
        interact(() -> windows.preferences().addRecentFile(project));
        open("both.recording.json", Json.compact(rooms.asObj().with("takes", takes)));
        waitForText("#recording-origin", "The levels on disk are as they were recorded.");

        goTo(60);
        waitUntil(() -> session.editing().current().get().name().equals("cellar"));
        assertThat(onUi(() -> session.editing().files().stream()
                        .flatMap(file -> file.problems().stream())
                        .toList()))
                .isEmpty();
        clickOn(named(".recording-bar", Action.SAVE_SCENARIO.label()));
        waitUntil(() ->
                lookup("#stretch-starts").tryQuery().filter(Node::isFocused).isPresent());
        type(KeyCode.ENTER);
        clickOn(named(".dialog-pane", "Save"));
        Path saved = project.resolveSibling("levels/cellar-2.scenario.json");
        waitUntil(() -> Files.exists(saved));
        assertThat(test(saved).explanation()).isEmpty();

        interact(() ->
                lookup("#recording-takes").queryComboBox().getSelectionModel().selectFirst());
        waitForText("#recording-origin", "coin-count.json is as it was recorded.");
        goTo(30);
        assertThat(onUi(() -> moment().state().level())).isEqualTo("coin-count");
    }
}
