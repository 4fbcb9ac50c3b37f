package dev.tickwire.ui.tests;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.ScenarioFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.Outcome;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.model.Content;
import dev.tickwire.model.Phrases;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.NodeLabel;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.tests.TestRow.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** The scenarios of the open level, and how they fare on the document as it is now, saved or not. */
final class TestsModel {

    private record Results(List<Outcome> outcomes, List<Coverage.Missed> neverRan) {}

    final ObservableList<TestRow> rows = FXCollections.observableArrayList();
    final StringProperty summary = new SimpleStringProperty("");
    private final Session session;
    private final Debugger debugger;
    private @Nullable Content tested;
    private String verdict = "";
    private @Nullable Task<?> running;

    TestsModel(Session session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        session.editing().file().subscribe(file -> list());
        session.editing().document().subscribe(this::summarise);
    }

    private void list() {
        Path level = session.editing().file().get();
        rows.clear();
        tested = null;
        verdict = "";
        summarise();
        if (level != null) {
            replace(session.shell()
                    .tasks()
                    .run(
                            "Looking for scenarios",
                            () -> ScenarioFiles.of(level),
                            files -> files.forEach(file -> rows.add(scenarioRow(file, Kind.NOT_RUN, "not run yet")))));
        }
    }

    void runAll() {
        Path level = session.editing().file().get();
        session.navigation().show(Panel.TESTS);
        if (level == null) {
            session.shell().notifyWarning("Save the level first: its scenarios are the files beside it.");
            return;
        }
        Content content = session.editing().content();
        Catalog catalog = session.editing().catalog().get();
        String name = Program.nameFor(session.editing().levelName(), content);
        List<String> inText = session.editing().problems().stream()
                .filter(problem -> problem.code() == Code.DUPLICATE_KEY)
                .map(Problem::message)
                .toList();
        Task<Results> task = new Task<>() {
            @Override
            protected Results call() {
                updateTitle("Running tests");
                TestSuite suite = new TestSuite(path -> CheckedLevel.of(Program.of(name, content, catalog), inText));
                List<Path> files = ScenarioFiles.of(level);
                List<Outcome> outcomes = new ArrayList<>();
                for (Path file : files) {
                    updateProgress(outcomes.size(), files.size());
                    outcomes.add(suite.run(file));
                }
                return new Results(
                        outcomes,
                        suite.neverRan().values().stream().flatMap(List::stream).toList());
            }
        };
        replace(session.shell().tasks().run(task, results -> show(results, content)));
    }

    private void replace(Task<?> task) {
        if (running != null) {
            running.cancel();
        }
        running = task;
    }

    private void show(Results results, Content content) {
        List<TestRow> shown = new ArrayList<>();
        for (Outcome outcome : results.outcomes()) {
            shown.add(scenarioRow(
                    outcome.file(),
                    outcome.passed() ? Kind.PASSED : Kind.FAILED,
                    outcome.passed() ? "passed" : outcome.isRefused() ? "refused" : "failed"));
            outcome.refusals()
                    .forEach(why ->
                            shown.add(new TestRow(Kind.REFUSAL, why.replace(outcome.file() + ": ", ""), "", () -> {})));
            for (Failure failure : outcome.failures()) {
                shown.add(new TestRow(
                        Kind.FAILURE,
                        "Expected: " + failure.expected(),
                        "Actual: " + failure.actual(),
                        () -> open(outcome.file(), failure.tick())));
            }
            outcome.warnings()
                    .forEach(warning ->
                            shown.add(new TestRow(Kind.WARNING, Phrases.capitalised(warning), "", () -> {})));
        }
        for (Coverage.Missed missed : results.neverRan()) {
            shown.add(new TestRow(
                    Kind.NEVER_RAN,
                    NodeLabel.of(
                                    missed.node(),
                                    session.editing().catalog().get().signature(missed.node(), content)) + " in "
                            + missed.blueprint(),
                    "never ran",
                    () -> session.navigation()
                            .reveal(new Place.OfNode(
                                    missed.blueprint(), missed.node().id()))));
        }
        rows.setAll(shown);
        long passed = results.outcomes().stream().filter(Outcome::passed).count();
        verdict = results.outcomes().isEmpty()
                ? ""
                : passed + " passed, " + (results.outcomes().size() - passed) + " failed";
        tested = content;
        summarise();
    }

    private TestRow scenarioRow(Path file, Kind kind, String detail) {
        return new TestRow(kind, FileNames.scenarioStem(file), detail, () -> open(file, -1));
    }

    private void open(Path file, int tick) {
        session.shell().tasks().run("Opening " + file.getFileName(), () -> ScenarioFile.read(file), read -> {
            debugger.load(read.scenario(), tick);
            session.shell()
                    .notifyStatus(
                            tick < 0
                                    ? "The scenario's inputs are loaded: press Play to watch it."
                                    : "Opened the scenario at tick " + tick + ".");
        });
    }

    private void summarise() {
        boolean stale = tested != null
                && !verdict.isEmpty()
                && !tested.equals(session.editing().content());
        summary.set(verdict + (stale ? ", before the last edits" : ""));
    }
}
