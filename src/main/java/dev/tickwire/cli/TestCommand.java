package dev.tickwire.cli;

import dev.tickwire.files.AtomicWrite;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.tests.Outcome;
import dev.tickwire.files.tests.ScenarioFiles;
import dev.tickwire.files.tests.TestSuite;
import dev.tickwire.model.Phrases;
import dev.tickwire.sim.expect.Coverage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
            "A script error that no expectation asks for fails a scenario too. Nodes that no scenario reached are listed.%n"
        },
        footer = "%nExample:%n  tickwire test levels --junit report.xml")
final class TestCommand extends Subcommand {

    private static final int MOST_NODES_LISTED = 20;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A scenario, or a folder to search for *.scenario.json.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
    @Nullable
    Path report;

    @Override
    public Integer call() {
        if (report != null && report.toString().toLowerCase(Locale.ROOT).endsWith(FileNames.JSON)) {
            throw wrongUsage("--junit names the XML report to write, and would replace " + report);
        }
        TestSuite suite = new TestSuite(level -> ContentFile.read(level).program());
        List<Outcome> outcomes = new ArrayList<>();
        for (Path file :
                paths.stream().flatMap(TestCommand::scenariosAt).distinct().toList()) {
            Outcome outcome = suite.run(file);
            outcomes.add(outcome);
            print(outcome);
        }
        suite.neverRan().forEach(this::printNeverRan);
        long passed = outcomes.stream().filter(Outcome::passed).count();
        out().println(passed + " passed, " + (outcomes.size() - passed) + " failed");
        if (report != null) {
            AtomicWrite.write(report, JUnitReport.of(outcomes));
        }
        if (outcomes.stream().anyMatch(outcome -> outcome.problem() != null)) {
            return ExitStatus.UNUSABLE;
        }
        return passed == outcomes.size() ? ExitStatus.FINE : ExitStatus.FOUND;
    }

    private static Stream<Path> scenariosAt(Path path) {
        List<Path> files = Files.isDirectory(path) ? ScenarioFiles.under(path) : List.of(path);
        if (files.isEmpty()) {
            throw new FileProblem(path, "has no file called *" + FileNames.SCENARIO);
        }
        return files.stream();
    }

    private void print(Outcome outcome) {
        out().println((outcome.passed() ? "PASS " : "FAIL ") + outcome.file());
        out().flush();
        (outcome.problem() == null ? out() : err())
                .append(outcome.explanation().indent(2))
                .flush();
        outcome.warnings().forEach(warning -> err().println("  warning: " + warning.message()));
    }

    private void printNeverRan(Path level, List<Coverage.Missed> nodes) {
        if (!nodes.isEmpty()) {
            out().println(level + ": " + Phrases.count(nodes.size(), "node") + " never ran");
            nodes.stream().limit(MOST_NODES_LISTED).forEach(node -> out().println("  " + node.describe()));
        }
        if (nodes.size() > MOST_NODES_LISTED) {
            out().println("  and " + (nodes.size() - MOST_NODES_LISTED) + " more");
        }
    }
}
