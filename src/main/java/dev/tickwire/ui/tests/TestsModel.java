package dev.tickwire.ui.tests;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.files.tests.TestSuite.Outcome;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** The scenarios of the open level, and how they fare on the document as it is now, saved or not. */
public final class TestsModel {

    final ObservableList<TestRow> rows = FXCollections.observableArrayList();
    final StringProperty summary = new SimpleStringProperty("");
    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Debugger debugger;
    private Content tested = Level.EMPTY;
    private String verdict = "";
    private @Nullable Task<?> running;

    /** It handles the actions of tests, whether or not their panel has been made. */
    public TestsModel(Editing editing, Navigation navigation, Shell shell, Debugger debugger) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        this.debugger = debugger;
        editing.file().subscribe(this::list);
        editing.document().subscribe(this::summarise);
        ScenarioSaver saver = new ScenarioSaver(editing, shell, debugger, this::runAll);
        shell.actions().handle(Action.RUN_TESTS, this::runAll, editing.vacant().not());
        shell.actions()
                .handle(Action.SAVE_SCENARIO, saver::start, editing.vacant().not());
    }

    private void list(@Nullable Path level) {
        rows.clear();
        verdict = "";
        summarise();
        if (level != null) {
            replace(shell.tasks()
                    .run(
                            "Looking for scenarios",
                            () -> ScenarioFiles.of(level),
                            files -> files.forEach(file -> rows.add(scenarioRow(file, "not run yet")))));
        }
    }

    private void runAll() {
        Path level = editing.file().get();
        navigation.show(Panel.TESTS);
        if (level == null) {
            shell.notifyWarning("Save the level first: its scenarios are the files beside it.");
            return;
        }
        Content content = editing.content();
        Catalog catalog = editing.catalog().get();
        String name = Program.nameFor(editing.levelName(), content);
        List<String> inText = editing.problems().stream()
                .filter(problem -> problem.code() == Code.DUPLICATE_KEY)
                .map(Problem::message)
                .toList();
        TestSuite suite = new TestSuite(path -> CheckedLevel.of(Program.of(name, content, catalog), inText));
        Task<List<Outcome>> task = new Task<>() {
            @Override
            protected List<Outcome> call() {
                updateTitle("Running tests");
                List<Path> files = ScenarioFiles.of(level);
                List<Outcome> outcomes = new ArrayList<>();
                for (Path file : files) {
                    updateProgress(outcomes.size(), files.size());
                    outcomes.add(suite.run(file));
                }
                return outcomes;
            }
        };
        replace(shell.tasks().run(task, outcomes -> {
            Stream<TestRow> missed =
                    suite.neverRan().values().stream().flatMap(List::stream).map(this::missedRow);
            rows.setAll(Stream.concat(outcomes.stream().flatMap(this::rowsOf), missed)
                    .toList());
            verdict = outcomes.isEmpty() ? "" : Outcome.summary(outcomes);
            tested = content;
            summarise();
        }));
    }

    private void replace(Task<?> task) {
        if (running != null) {
            running.cancel();
        }
        running = task;
    }

    private Stream<TestRow> rowsOf(Outcome outcome) {
        Path file = outcome.file();
        Verdict found = outcome.verdict();
        Stream.Builder<TestRow> shown = Stream.builder();
        shown.add(scenarioRow(file, found.passed() ? "passed" : found.isRefused() ? "refused" : "failed"));
        for (String why : found.refusals()) {
            shown.add(new TestRow("reason", "", PlainText.of(why.replace(file + ": ", "")), () -> {}));
        }
        for (Failure failure : found.failures()) {
            shown.add(new TestRow(
                    "reason",
                    "",
                    "Expected: " + PlainText.of(failure.expected()) + "\nActual: " + PlainText.of(failure.actual()),
                    () -> open(file, failure.tick())));
        }
        found.warnings().forEach(warning -> shown.add(new TestRow("warning", "", PlainText.of(warning), () -> {})));
        return shown.build();
    }

    private TestRow missedRow(Coverage.Missed missed) {
        Place place = new Place.OfNode(missed.blueprint(), missed.node().id());
        String node = editing.placeNames().node(missed.node());
        return new TestRow(
                "never-ran", node + " in " + missed.blueprint(), "never ran", () -> navigation.reveal(place));
    }

    private TestRow scenarioRow(Path file, String result) {
        return new TestRow(result.replace(' ', '-'), FileNames.scenarioStem(file), result, () -> open(file, -1));
    }

    private void open(Path file, int tick) {
        shell.tasks().run("Opening " + file.getFileName(), () -> JsonFiles.read(file, Scenario::read), scenario -> {
            debugger.load(scenario, tick);
            shell.notifyStatus(
                    tick < 0
                            ? "The scenario's inputs are loaded: press Play to watch it."
                            : "Opened the scenario at tick " + tick + ".");
        });
    }

    private void summarise() {
        boolean stale = !verdict.isEmpty() && !tested.equals(editing.content());
        summary.set(verdict + (stale ? ", before the last edits" : ""));
    }
}
