package dev.tickwire.cli;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.tests.CheckedLevel;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.files.tests.TestSuite.Outcome;
import dev.tickwire.model.Phrases;
import dev.tickwire.sim.expect.Coverage;
import dev.tickwire.sim.expect.Verdict;
import dev.tickwire.text.PlainText;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire test}. */
@Command(
        name = "test",
        description = {
            "Run scenarios and compare them with their expectations.",
            "An error in the level fails its scenarios, as does a script error that no expectation asks for. Nodes that no scenario reached are listed.%n"
        },
        footer = "%nExample:%n  tickwire test levels --junit report.xml")
final class TestCommand extends Subcommand {

    private static final int MOST_NODES_LISTED = 20;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A scenario, a folder to search for *.scenario.json, or a project file for its folder.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
    @Nullable
    Path report;

    @Override
    public Integer call() {
        if (report != null && FileNames.endsWith(report, FileNames.JSON)) {
            throw wrongUsage("--junit names the XML report to write, and would replace " + report);
        }
        if (report != null && Files.isRegularFile(report)) {
            // However this run ends, the results of the last one must not be taken for its own.
            AtomicWrite.write(report, JUnitReport.UNFINISHED);
        }
        boolean badProject = paths.stream().anyMatch(this::reportsProjectErrors);
        TestSuite suite = new TestSuite(level -> CheckedLevel.of(ContentFile.toRun(level)));
        List<Outcome> outcomes = new ArrayList<>();
        for (Path file :
                paths.stream().flatMap(TestCommand::scenariosAt).distinct().toList()) {
            Outcome outcome = suite.run(file);
            outcomes.add(outcome);
            print(file, outcome.verdict());
        }
        suite.neverRan().forEach(this::printNeverRan);
        out().println(Outcome.summary(outcomes));
        if (report != null) {
            AtomicWrite.write(report, JUnitReport.of(outcomes));
        }
        if (outcomes.stream().anyMatch(outcome -> outcome.verdict().isRefused())) {
            return ExitStatus.UNUSABLE;
        }
        return !badProject
                        && outcomes.stream()
                                .allMatch(outcome -> outcome.verdict().passed())
                ? ExitStatus.FINE
                : ExitStatus.FOUND;
    }

    private static Stream<Path> scenariosAt(Path path) {
        List<Path> files = ProjectFile.isOne(path)
                ? ScenarioFiles.ofProject(ProjectFile.read(path).path())
                : Files.isDirectory(path) ? ScenarioFiles.under(path) : List.of(path);
        if (files.isEmpty()) {
            throw new FileProblem(path, "has no file called *" + FileNames.SCENARIO);
        }
        return files.stream();
    }

    private void print(Path file, Verdict verdict) {
        out().println(PlainText.of((verdict.passed() ? "PASS " : "FAIL ") + file));
        out().flush();
        PrintWriter stream = verdict.isRefused() ? err() : out();
        verdict.explanation().forEach(line -> stream.println("  " + PlainText.of(line)));
        stream.flush();
        verdict.warnings().forEach(warning -> err().println("  warning: " + PlainText.of(warning)));
    }

    private void printNeverRan(Path level, List<Coverage.Missed> nodes) {
        if (!nodes.isEmpty()) {
            out().println(PlainText.of(level + ": " + Phrases.count(nodes.size(), "node") + " never ran"));
            nodes.stream()
                    .limit(MOST_NODES_LISTED)
                    .forEach(node -> out().println("  " + PlainText.of(node.describe())));
        }
        if (nodes.size() > MOST_NODES_LISTED) {
            out().println("  and " + (nodes.size() - MOST_NODES_LISTED) + " more");
        }
    }
}
