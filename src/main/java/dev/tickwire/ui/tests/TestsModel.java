package dev.tickwire.ui.tests;

import com.google.common.collect.Maps;
import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Place;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.files.tests.TestSuite.Outcome;
import dev.tickwire.runtime.plan.GameLevels;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.Programs;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.debug.Debugger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** The scenarios of the open level or project, and how they fare on the documents as they are now, saved or not. */
public final class TestsModel {

    final ObservableList<TestRow> rows = FXCollections.observableArrayList();
    final StringProperty summary = new SimpleStringProperty("");
    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Debugger debugger;
    private @Nullable Path searched;
    private @Nullable Programs tested;
    private String verdict = "";
    private @Nullable Task<?> running;

    /** It handles the actions of tests, whether or not their panel has been made. */
    public TestsModel(Editing editing, Navigation navigation, Shell shell, Debugger debugger) {
        this.editing = editing;
        this.navigation = navigation;
        this.shell = shell;
        this.debugger = debugger;
        editing.onUpdate(this::list);
        editing.onProgramsChange(this::summarise);
        list();
        ScenarioSaver saver = new ScenarioSaver(editing, shell, debugger, this::runAll);
        shell.actions().handle(Action.RUN_TESTS, this::runAll, editing.vacant().not());
        shell.actions()
                .handle(Action.SAVE_SCENARIO, saver::start, editing.vacant().not());
    }

    /** The first file is the project's, or the level that stands alone. */
    private void list() {
        Path top = editing.files().get(0).path();
        if (Objects.equals(top, searched)) {
            return;
        }
        searched = top;
        rows.clear();
        verdict = "";
        summarise();
        if (top != null) {
            replace(shell.tasks()
                    .run(
                            "Looking for scenarios",
                            () -> scenariosOf(top),
                            found ->
                                    found.forEach((file, level) -> rows.add(scenarioRow(file, level, "not run yet")))));
        }
    }

    /** Each with the level that it starts in, or with the file that was asked about if it does not say. */
    private static Map<Path, Path> scenariosOf(Path top) {
        List<Path> files = ProjectFile.isOne(top) ? ScenarioFiles.ofProject(top) : ScenarioFiles.of(top);
        return Maps.toMap(files, file -> {
            try {
                return ProjectFile.isOne(top) ? ScenarioFiles.levelOf(file) : top;
            } catch (FileProblem toldWhenItRuns) {
                return top;
            }
        });
    }

    private void runAll() {
        Path top = editing.files().get(0).path();
        navigation.show(Panel.TESTS);
        if (top == null) {
            shell.notifyWarning("Save the level first: its scenarios are the files beside it.");
        } else {
            editing.whenAllAreRead(() -> runAll(top));
        }
    }

    private void runAll(Path top) {
        Programs programs = editing.programs();
        TestSuite suite = new TestSuite(levels(programs, top));
        Task<Map<Outcome, Path>> task = new Task<>() {
            @Override
            protected Map<Outcome, Path> call() {
                updateTitle("Running tests");
                Map<Path, Path> files = scenariosOf(top);
                Map<Outcome, Path> outcomes = new LinkedHashMap<>();
                for (Path file : files.keySet()) {
                    updateProgress(outcomes.size(), files.size());
                    outcomes.put(suite.run(file), files.get(file));
                }
                return outcomes;
            }
        };
        replace(shell.tasks().run(task, outcomes -> {
            List<TestRow> shown = new ArrayList<>();
            outcomes.forEach((outcome, level) -> rowsOf(outcome, level).forEach(shown::add));
            suite.neverRan()
                    .forEach((level, all) ->
                            fileOf(level).ifPresent(file -> all.forEach(missed -> shown.add(missedRow(file, missed)))));
            rows.setAll(shown.stream().toList());
            verdict = outcomes.isEmpty() ? "" : Outcome.summary(List.copyOf(outcomes.keySet()));
            tested = programs;
            summarise();
        }));
    }

    /** A scenario in the project's folder may be of a level that is not listed, which then runs as it is on disk. */
    private Function<Path, CheckedLevel> levels(Programs programs, Path top) {
        GameLevels game = new GameLevels(programs.levelNames(), programs::plan);
        Map<Path, Supplier<CheckedLevel>> open = new HashMap<>();
        for (OpenFile file : editing.files()) {
            String name = file.name();
            List<String> inText = file.problems().stream()
                    .filter(problem -> problem.code() == Code.DUPLICATE_KEY)
                    .map(Problem::message)
                    .toList();
            if (file.role() == OpenFile.Role.LEVEL && file.path() != null) {
                Supplier<CheckedLevel> level = () ->
                        CheckedLevel.of(ProjectFile.isOne(top) ? game.program(name) : programs.plan(name), inText);
                open.putIfAbsent(FileNames.absolute(file.path()), level);
                // The project file stands for its first level.
                open.putIfAbsent(FileNames.absolute(top), level);
            }
        }
        return path -> open.getOrDefault(
                        FileNames.absolute(ProjectFile.isOne(top) ? path : top),
                        () -> CheckedLevel.of(ContentFile.toRun(path)))
                .get();
    }

    private Optional<OpenFile> fileOf(Path level) {
        OpenFile named = editing.fileAt(level);
        boolean first = editing.projectFile() == null || Objects.equals(named, editing.projectFile());
        return editing.files().stream()
                .filter(file -> file.role() == OpenFile.Role.LEVEL && (first || file.equals(named)))
                .findFirst();
    }

    private void replace(Task<?> task) {
        if (running != null) {
            running.cancel();
        }
        running = task;
    }

    private Stream<TestRow> rowsOf(Outcome outcome, Path level) {
        Path file = outcome.file();
        Verdict found = outcome.verdict();
        Stream.Builder<TestRow> shown = Stream.builder();
        shown.add(scenarioRow(file, level, found.passed() ? "passed" : found.isRefused() ? "refused" : "failed"));
        for (String why : found.refusals()) {
            shown.add(new TestRow("reason", "", PlainText.of(why.replace(file + ": ", "")), () -> {}));
        }
        for (Failure failure : found.failures()) {
            shown.add(new TestRow(
                    "reason",
                    "",
                    "Expected: " + PlainText.of(failure.expected()) + "\nActual: " + PlainText.of(failure.actual()),
                    () -> open(file, level, failure.tick())));
        }
        found.warnings().forEach(warning -> shown.add(new TestRow("warning", "", PlainText.of(warning), () -> {})));
        return shown.build();
    }

    private TestRow missedRow(OpenFile level, Coverage.Missed missed) {
        Place place = new Place.OfNode(missed.blueprint(), missed.node().id());
        OpenFile holder = editing.holderOf(level, missed.blueprint());
        String node = holder.placeNames().node(missed.node());
        return new TestRow(
                "never-ran",
                within(holder.name(), node + " in " + missed.blueprint()),
                "never ran",
                () -> navigation.reveal(holder, place));
    }

    private TestRow scenarioRow(Path file, Path level, String result) {
        String name = FileNames.scenarioStem(file);
        return new TestRow(
                result.replace(' ', '-'),
                ProjectFile.isOne(level) ? name : within(FileNames.stem(level), name),
                result,
                () -> open(file, level, -1));
    }

    /** In a project, a row starts with its file. */
    private String within(String file, String subject) {
        return editing.projectFile() == null ? subject : file + " › " + subject;
    }

    private void open(Path file, Path level, int tick) {
        shell.tasks().run("Opening " + file.getFileName(), () -> JsonFiles.read(file, Scenario::read), scenario -> {
            OpenFile start = fileOf(level).filter(OpenFile::isLoaded).orElse(null);
            if (start == null) {
                shell.notifyWarning("It starts in " + level.getFileName() + ", which this window does not have.");
                return;
            }
            editing.show(start);
            debugger.load(start, scenario, tick);
            shell.notifyStatus(
                    tick < 0
                            ? "The scenario's inputs are loaded: press Play to watch it."
                            : "Opened the scenario at tick " + tick + ".");
        });
    }

    private void summarise() {
        boolean stale =
                !verdict.isEmpty() && tested != null && !editing.programs().runsAs(tested);
        summary.set(verdict + (stale ? ", before the last edits" : ""));
    }
}
