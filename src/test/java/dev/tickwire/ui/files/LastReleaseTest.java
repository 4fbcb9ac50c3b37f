package dev.tickwire.ui.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.TypesFile;
import dev.tickwire.files.UserFolders;
import dev.tickwire.files.export.ExportPlan;
import dev.tickwire.files.export.ExportSource;
import dev.tickwire.files.export.ExportTarget;
import dev.tickwire.files.export.LastExport;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.json.Json;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.LineTracer;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Preferences;
import dev.tickwire.ui.Theme;
import dev.tickwire.ui.debug.Marks;
import dev.tickwire.ui.window.MainWindow;
import dev.tickwire.ui.window.Windows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TabPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Every kind of file that 0.2.0 wrote opens with all that it held. The files are that release's own. */
class LastReleaseTest extends FilesWindowTest {
    private static final Path WRITTEN = Path.of("src/test/resources/0.2.0");
    private static final String THEIR_FOLDER = "/tmp/game/";
    private static final String THEIR_RECORD = "ff7fc794e2321230414920acc2d2f08d36ec6b9f7d364c052209727e394dea64.json";
    private static final List<String> DOCUMENTS = List.of("vault", "bell");

    private Path vault;

    /** The game gets another folder, so the user's files get its paths, and the names that follow from those. */
    @BeforeEach
    void copyTheFiles() throws IOException {
        vault = folder.resolve("vault.json");
        copy("game", folder);
        copy("user", home);
        for (String kind : List.of("debugging", "exports")) {
            Path record = UserFolders.recordOf(kind, vault);
            Files.move(record.resolveSibling(THEIR_RECORD), record);
        }
    }

    private void copy(String part, Path target) throws IOException {
        Path from = WRITTEN.resolve(part);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file)
                        .replace(THEIR_FOLDER, folder.toString().replace('\\', '/') + "/");
                AtomicWrite.write(target.resolve(from.relativize(file)), text);
            }
        }
    }

    private Value json(String name) {
        return JsonFiles.read(folder.resolve(name)).value();
    }

    @Test
    void aLevelAndABlueprintWithTheirLayoutsAreSavedElsewhereAsTheSameBytes() {
        for (String name : DOCUMENTS) {
            DocumentFile file = DocumentFile.open(folder.resolve(name + ".json"));
            assertThat(file.document().content().json()).isEqualTo(json(name + ".json"));
            DocumentFile.at(folder.resolve("copy.json")).save(file.document());
            for (String ending : List.of(".json", ".layout.json")) {
                assertThat(folder.resolve("copy" + ending)).hasSameBinaryContentAs(folder.resolve(name + ending));
            }
        }
    }

    @Test
    void aScenarioKeepsItsStepsPassesAndRunsAsItDid() throws IOException {
        for (String name : DOCUMENTS) {
            Path file = folder.resolve(name + ".scenario.json");
            Scenario scenario = JsonFiles.read(file, Scenario::read);
            // Today a lone blueprint's entity is spelled out.
            assertThat(Json.compact(scenario.toJson().without("physics").with("version", 1))
                            .replace("\"entity\":\"main\",\"input\"", "\"input\""))
                    .isEqualTo(Json.compact(json(name + ".scenario.json")));
            assertThat(scenario.physics()).isFalse();
            assertThat(new TestSuite(level -> CheckedLevel.of(ContentFile.toRun(level)))
                            .run(file)
                            .verdict()
                            .explanation())
                    .isEmpty();

            List<String> trace = new ArrayList<>();
            scenario.play(
                    ContentFile.toRun(folder.resolve(name + ".json")).program(),
                    scenario.ticks(),
                    new LineTracer(line -> trace.add(Json.compact(line)), warning -> {}, true));
            // Since then, a trigger that is destroyed also tells of the exit.
            trace.removeIf(line -> line.contains("\"phase\":\"exit\",\"trigger\":\"Schlüssel\""));
            assertThat(trace).isEqualTo(Files.readAllLines(folder.resolve(name + ".trace.jsonl")));
        }
    }

    @Test
    void theTypesKeepTheirShapesEventsPinsAndSettings() {
        Catalog catalog = TypesFile.catalogFor(vault);
        assertThat(catalog.game().classes()).singleElement().satisfies(coin -> {
            assertThat(coin.name()).isEqualTo("Coin");
            assertThat(coin.look())
                    .isEqualTo(json("tickwire.types.json")
                            .get("classes")
                            .get("Coin")
                            .asObj()
                            .without("events"));
            assertThat(coin.ownEvents())
                    .containsExactly(new EntityClass.Event(
                            "onCollected", ValueType.ENTITY, "", EntityClass.Cause.ENTER, "Player", false));
        });
        Signature sparkle = catalog.nodeType("Sparkle").signature(Obj.EMPTY);
        assertThat(sparkle.inputs()).extracting("name").containsExactly("in");
        assertThat(sparkle.outputs()).extracting("name").containsExactly("done");
        assertThat(sparkle.settings()).extracting("name", "type").containsExactly(tuple("power", ValueType.NUMBER));
    }

    @Test
    void theWindowComesBackWithItsPlaceThemePanelsBreakpointsAndWatches() {
        Path file = UserFolders.config().resolve("preferences.json");
        Value panels = JsonFiles.read(file).value().get("panels");
        Preferences preferences = new Preferences(file);
        assertThat(preferences.recentFiles()).containsExactly(vault, folder.resolve("bell.json"));
        MainWindow opened = onUi(() -> new Windows(preferences).vacant());
        interact(() -> opened.files().open(vault));
        Marks marks = new Marks(
                List.of(
                        Breakpoint.onNode("key", "take").when("vars.colour == \"red\""),
                        Breakpoint.on(Breakpoint.Kind.EVENT, "found").switched(false),
                        Breakpoint.on(Breakpoint.Kind.VARIABLE, "coins"),
                        Breakpoint.on(Breakpoint.Kind.ERROR, "")),
                List.of("vars.coins * 2", "entity(\"Door\").position"));
        waitUntil(() -> !opened.session().editing().vacant().get()
                && opened.session().shell().assembly().isDone()
                && opened.debugger().marks().get().equals(marks));

        interact(() -> {
            Stage stage = opened.stage();
            assertThat(List.of(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()))
                    .containsExactly(40.0, 30.0, 1300.0, 760.0);
            assertThat(opened.session().shell().theme().get()).isEqualTo(Theme.LIGHT);
            assertThat(Stream.of(Action.MINIMAP, Action.SCROLL_PANS, Action.TOGGLE_LEFT))
                    .map(toggle ->
                            opened.session().shell().actions().toggle(toggle).get())
                    .containsExactly(false, true, false);
            assertThat(stage.getScene().getRoot().lookupAll(".tab-pane"))
                    .map(tabs -> ((TabPane) tabs)
                            .getSelectionModel()
                            .getSelectedItem()
                            .getText())
                    .contains("Changes");
            stage.hide();
        });
        List<String> measured = List.of("leftPanels", "rightPanels");
        assertThat(JsonFiles.read(file).value().get("panels").asObj().without(measured))
                .isEqualTo(panels.asObj().without(measured));
    }

    @Test
    void unsavedWorkComesBackAndIsSavedOverItsFileWithoutAQuestion() throws IOException {
        Path bell = folder.resolve("bell.json");
        String content = Files.readString(bell).replace("0.1", "2.5");
        String layout = Files.readString(folder.resolve("bell.layout.json")).replace("240", "320");
        interact(window.files()::offerRecovery);
        answer("Recover unsaved work", "Recover");
        waitUntil(() -> windows.all().stream()
                        .filter(each -> each.session().editing().modified().get())
                        .count()
                == 2);

        for (MainWindow each : onUi(windows::all)) {
            Editing editing = each.session().editing();
            if (onUi(() -> editing.file().get()) == null) {
                assertThat(onUi(editing::content).asLevel().entities())
                        .containsExactly(Entity.of("Player").withName("Draft"));
            } else {
                interact(() -> each.session().shell().actions().run(Action.SAVE));
                waitUntil(() -> !editing.modified().get());
            }
        }
        assertThat(bell).hasContent(content);
        assertThat(folder.resolve("bell.layout.json")).hasContent(layout);
    }

    @Test
    void theLastExportIsRepeatedOverWhatItWroteWithoutAQuestion() throws IOException {
        LastExport last = LastExport.of(vault);
        assertThat(last.target()).isEqualTo(new ExportTarget.Folder(folder.resolve("out"), false));
        Files.writeString(vault, Files.readString(vault).replace("-100", "-120"));
        ExportSource source = ExportSource.read(vault);
        assertThat(new ExportPlan(source, last.target(), last).remarks(ExportPlan.Remark.REPLACEMENT))
                .isEmpty();
        assertThat(new ExportPlan(source, last.target(), null).remarks(ExportPlan.Remark.REPLACEMENT))
                .hasSize(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDocumentsRecordsAreSoughtUnderTheSameName() {
        assertThat(UserFolders.recordOf("debugging", Path.of(THEIR_FOLDER, "vault.json")))
                .hasFileName(THEIR_RECORD);
    }
}
