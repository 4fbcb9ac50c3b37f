package dev.tickwire.files.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ScenarioFile;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Expectation;
import dev.tickwire.sim.expect.Failure;
import dev.tickwire.sim.expect.TestRun;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs scenario files one after another. Each level is read once, and its coverage adds up over its scenarios. */
public final class TestSuite {

    private record Subject(Path path, Program program, Coverage coverage) {}

    private final Function<Path, Program> programs;
    private final Map<Path, Subject> subjects = new LinkedHashMap<>();

    /** @param programs gives the program of a level's path, or throws a {@link FileProblem} or {@link LoadRefused} */
    public TestSuite(Function<Path, Program> programs) {
        this.programs = programs;
    }

    public Outcome run(Path file) {
        long start = System.nanoTime();
        String problem = null;
        TestRun.Result result;
        try {
            ScenarioFile read = new ScenarioFile(file, JsonFiles.read(file, TestSuite::withValidExpectations));
            Path level = read.levelPath();
            Subject subject = subjects.computeIfAbsent(
                    FileNames.absolute(level), unused -> new Subject(level, programs.apply(level), new Coverage()));
            result = TestRun.of(subject.program(), read.scenario(), subject.coverage());
        } catch (LoadRefused refused) {
            result = new TestRun.Result(
                    List.of(new Failure(0, "the level loads", String.valueOf(refused.getMessage()))), List.of());
        } catch (FileProblem unreadable) {
            problem = unreadable.getMessage();
            result = new TestRun.Result(List.of(), List.of());
        }
        return new Outcome(file, problem, result.failures(), result.warnings(), (System.nanoTime() - start) / 1e9);
    }

    /** For each level that was run, the nodes that none of its scenarios reached. */
    public Map<Path, List<Coverage.Missed>> neverRan() {
        Map<Path, List<Coverage.Missed>> missed = new LinkedHashMap<>();
        subjects.values()
                .forEach(subject -> missed.put(
                        subject.path(),
                        subject.coverage().neverRan(subject.program().content())));
        return missed;
    }

    /** Checked while the file is being read, so that a mistake in them is given its line. */
    private static Scenario withValidExpectations(Value json) {
        Scenario scenario = Scenario.read(json);
        Expectation.readAll(scenario);
        return scenario;
    }
}
