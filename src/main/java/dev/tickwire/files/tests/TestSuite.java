package dev.tickwire.files.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ScenarioFile;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Expectation;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.ScenarioCheck;
import dev.tickwire.sim.expect.TestRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs scenario files one after another. Each level is read once, and its coverage adds up over its scenarios. */
public final class TestSuite {

    private static final int MOST_LEVEL_ERRORS = 10;

    private record Subject(Path path, CheckedLevel level, Coverage coverage) {}

    private final Function<Path, CheckedLevel> levels;
    private final Map<Path, Subject> subjects = new LinkedHashMap<>();

    /** @param levels gives the level at a path, or throws a {@link FileProblem} or {@link LoadRefused} */
    public TestSuite(Function<Path, CheckedLevel> levels) {
        this.levels = levels;
    }

    /** Whatever goes wrong belongs to this scenario alone, so that the next one can still run. */
    public Outcome run(Path file) {
        long start = System.nanoTime();
        List<String> refusals = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<Failure> failures = List.of();
        try {
            failures = test(file, refusals, warnings);
        } catch (FileProblem unreadable) {
            refusals.add(String.valueOf(unreadable.getMessage()));
        } catch (LoadRefused refused) {
            failures = List.of(new Failure(0, "the level loads", String.valueOf(refused.getMessage())));
        } catch (OutOfMemoryError tooLarge) {
            failures = List.of(new Failure(0, "the run ends", "it ran out of memory; Java gets more with -Xmx"));
        }
        return new Outcome(
                file, refusals, refusals.isEmpty() ? failures : List.of(), warnings, (System.nanoTime() - start) / 1e9);
    }

    private List<Failure> test(Path file, List<String> refusals, List<String> warnings) {
        ScenarioFile read = new ScenarioFile(file, JsonFiles.read(file, TestSuite::withValidExpectations));
        Path path = read.levelPath();
        Subject subject = subjects.computeIfAbsent(
                FileNames.absolute(path), unused -> new Subject(path, levels.apply(path), new Coverage()));
        List<String> errors = subject.level().errors();
        if (!errors.isEmpty()) {
            String expected = "no errors in " + path.getFileName() + ", which has " + errors.size();
            return errors.stream()
                    .limit(MOST_LEVEL_ERRORS)
                    .map(error -> new Failure(0, expected, error))
                    .toList();
        }
        Program program = subject.level().program();
        JsonSource source = JsonFiles.read(file);
        ScenarioCheck check =
                new ScenarioCheck(program, source.value(), read.scenario().ticks());
        TestRun.Result result = TestRun.of(program, read.scenario(), subject.coverage(), check);
        check.errors().forEach(error -> refusals.add(file + ": " + source.positionOf(error) + ": " + error));
        if (refusals.isEmpty()) {
            warnings.addAll(check.warnings());
            result.warnings().forEach(warning -> warnings.add(warning.message()));
        }
        return result.failures();
    }

    /** For each level that was run, the nodes that none of its scenarios reached. */
    public Map<Path, List<Coverage.Missed>> neverRan() {
        Map<Path, List<Coverage.Missed>> missed = new LinkedHashMap<>();
        subjects.values().stream()
                .filter(subject -> subject.level().errors().isEmpty())
                .forEach(subject -> missed.put(
                        subject.path(),
                        subject.coverage().neverRan(subject.level().program().content())));
        return missed;
    }

    /** Checked while the file is being read, so that a mistake in them is given its line. */
    private static Scenario withValidExpectations(Value json) {
        Scenario scenario = Scenario.read(json);
        Expectation.readAll(scenario);
        return scenario;
    }
}
