package dev.tickwire.files.tests;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.TestRun;
import dev.tickwire.sim.expect.Verdict;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs scenario files one after another. Each level is read once, and its coverage adds up over the scenarios that reach it. */
public final class TestSuite {

    private static final int MOST_LEVEL_ERRORS = 10;

    /** How one scenario file fared. */
    public record Outcome(Path file, Verdict verdict, double seconds) {

        /** Such as {@code 3 passed, 1 failed}. */
        public static String summary(List<Outcome> outcomes) {
            long passed = outcomes.stream()
                    .filter(outcome -> outcome.verdict.passed())
                    .count();
            return passed + " passed, " + (outcomes.size() - passed) + " failed";
        }
    }

    private record Subject(Path path, CheckedLevel level) {}

    private final Function<Path, CheckedLevel> levels;
    private final Coverage coverage = new Coverage();
    private final Map<Path, Subject> subjects = new LinkedHashMap<>();

    /** @param levels gives the level at a path, or throws a {@link FileProblem} or {@link LoadRefused} */
    public TestSuite(Function<Path, CheckedLevel> levels) {
        this.levels = levels;
    }

    /** Whatever goes wrong belongs to this scenario alone, so that the next one can still run. */
    public Outcome run(Path file) {
        long start = System.nanoTime();
        Verdict verdict;
        try {
            verdict = test(file);
        } catch (FileProblem unreadable) {
            verdict = Verdict.refused(List.of(String.valueOf(unreadable.getMessage())));
        } catch (LoadRefused refused) {
            verdict = Verdict.failed("the level loads", List.of(String.valueOf(refused.getMessage())));
        } catch (OutOfMemoryError tooLarge) {
            verdict = Verdict.failed("the run ends", List.of("it ran out of memory; Java gets more with -Xmx"));
        }
        return new Outcome(file, verdict, (System.nanoTime() - start) / 1e9);
    }

    private Verdict test(Path file) {
        // Read first, so that a file that is no scenario is not blamed on a missing level.
        JsonFiles.read(file, Scenario::read);
        Path path = ScenarioFiles.levelOf(file);
        Subject subject =
                subjects.computeIfAbsent(FileNames.absolute(path), unused -> new Subject(path, levels.apply(path)));
        List<String> errors = subject.level().errors();
        if (!errors.isEmpty()) {
            String expected = "no errors in " + path.getFileName() + ", which has " + errors.size();
            return Verdict.failed(
                    expected, errors.stream().limit(MOST_LEVEL_ERRORS).toList());
        }
        Verdict verdict =
                JsonFiles.read(file, json -> TestRun.of(subject.level().program(), json, coverage));
        if (!verdict.isRefused()) {
            return verdict;
        }
        JsonSource source = JsonFiles.read(file);
        return Verdict.refused(verdict.refusals().stream()
                .map(why -> file + ": " + source.positionOf(why) + ": " + why)
                .toList());
    }

    /** For each level that was run, and what those use of each library, the nodes that no scenario reached. */
    public Map<Path, List<Coverage.Missed>> neverRan() {
        Map<Path, List<Coverage.Missed>> missed = new LinkedHashMap<>();
        Map<Path, Level> libraries = new LinkedHashMap<>();
        SetMultimap<Path, String> used = HashMultimap.create();
        for (Subject subject : subjects.values()) {
            Program program = subject.level().program();
            if (subject.level().errors().isEmpty()) {
                missed.put(subject.path(), coverage.neverRan(program.content()));
                Uses.of(program.content(), program.catalog()).borrowed().all().forEach((borrowed, loan) -> {
                    if (borrowed.isBlueprint()) {
                        Path library = ProjectFile.pathOf(loan.library(), subject.path());
                        libraries.putIfAbsent(
                                library, program.content().project().libraries().get(loan.library()));
                        used.put(library, borrowed.text());
                    }
                });
            }
        }
        libraries.forEach((path, library) -> missed.put(path, coverage.neverRanIn(library, used.get(path))));
        return missed;
    }
}
