package dev.tickwire.cli;

import dev.tickwire.check.Code;
import dev.tickwire.check.Fix;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.DuplicateKey;
import dev.tickwire.json.Json;
import dev.tickwire.json.Position;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire check}. */
@Command(
        name = "check",
        description = "Find mistakes in levels and blueprints. Warnings alone leave the exit status 0.")
final class CheckCommand extends Subcommand {
    private record Finding(
            Position position,
            Code code,
            String message,
            String path,
            @Nullable String place,
            List<String> nodes,
            @Nullable String fix) {}

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A level or a lone blueprint.")
    private List<Path> files;

    @Option(names = "--json", description = "Write each problem as a JSON object on a line of its own.")
    private boolean json;

    @Override
    public Integer call() {
        int status = ExitStatus.FINE;
        for (Path file : files) {
            try {
                status = Math.max(status, check(file));
            } catch (FileProblem unreadable) {
                err().println(unreadable.getMessage());
                status = ExitStatus.UNUSABLE;
            }
        }
        return status;
    }

    private int check(Path file) {
        List<Finding> findings = findings(ContentFile.read(file));
        findings.forEach(finding -> out().println(json ? line(file, finding) : text(file, finding)));
        long errors = findings.stream()
                .filter(finding -> finding.code().severity() == Severity.ERROR)
                .count();
        String summary = findings.isEmpty()
                ? "no problems"
                : Severity.ERROR.count(errors) + ", " + Severity.WARNING.count(findings.size() - errors);
        out().flush();
        (json ? err() : out()).println(PlainText.of(file + ": " + summary));
        out().flush();
        return errors > 0 ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    /** Errors, then warnings, each in the order of the file. */
    private static List<Finding> findings(ContentFile file) {
        List<Finding> findings = new ArrayList<>();
        for (DuplicateKey key : file.source().duplicateKeys()) {
            findings.add(new Finding(
                    key.position(),
                    Code.DUPLICATE_KEY,
                    "This key appears more than once in its object, and only the last value counts.",
                    key.path(),
                    null,
                    List.of(),
                    null));
        }
        Catalog catalog = TypesFile.catalogFor(file.path());
        PlaceNames places = new PlaceNames(file.content(), catalog);
        for (Problem problem : Checker.check(file.content(), catalog, file.levelName())) {
            String path = problem.path().toString();
            Fix fix = problem.fix();
            findings.add(new Finding(
                    file.source().positionOf(path),
                    problem.code(),
                    problem.message(),
                    path,
                    places.of(problem.place()),
                    problem.place().nodesIn(file.content()),
                    fix == null ? null : fix.label()));
        }
        findings.sort(Comparator.<Finding, Severity>comparing(
                        finding -> finding.code().severity())
                .thenComparingInt(finding -> finding.position().line())
                .thenComparingInt(finding -> finding.position().column()));
        return findings;
    }

    private static String text(Path file, Finding finding) {
        Position at = finding.position();
        String first = file + ":" + at.line() + ":" + at.column() + ": "
                + finding.code().severity().label() + ": " + finding.message() + " ["
                + finding.code().label() + "]";
        String second = "    at " + (finding.path().isEmpty() ? "the top level" : finding.path())
                + (finding.place() == null ? "" : " (" + finding.place() + ids(finding) + ")");
        return PlainText.of(first) + System.lineSeparator() + PlainText.of(second);
    }

    /** The reader has the file at hand, where nodes go by their ids. */
    private static String ids(Finding finding) {
        List<String> ids = finding.nodes().stream().map(Json::quote).toList();
        return ids.isEmpty() ? "" : (ids.size() == 1 ? "; id " : "; ids ") + String.join(", ", ids);
    }

    private static String line(Path file, Finding finding) {
        return Json.compact(Obj.EMPTY
                .with("file", file.toString())
                .with("line", finding.position().line())
                .with("column", finding.position().column())
                .with("severity", finding.code().severity().label())
                .with("code", finding.code().label())
                .with("message", finding.message())
                .with("path", finding.path())
                .with("place", Value.of(finding.place()))
                .with("nodes", Arr.of(finding.nodes(), Value::of))
                .with("fix", Value.of(finding.fix())));
    }
}
