package dev.tickwire.cli;

import dev.tickwire.check.Code;
import dev.tickwire.check.DuplicateKeys;
import dev.tickwire.check.Problem;
import dev.tickwire.check.Severity;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.files.ContentFile;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.LoadedProject;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFile.Listed;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.json.JsonSource;
import dev.tickwire.json.Position;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Content;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickwire check}. */
@Command(
        name = "check",
        description = "Find mistakes in projects, levels and blueprints. Warnings alone leave the exit status 0.")
final class CheckCommand extends Subcommand {
    private record Located(Path file, Problem problem, Position at, String place, List<String> nodes) {}

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A project file, a level, a library or a lone blueprint.")
    private List<Path> files;

    @Option(names = "--json", description = "Write each problem as a JSON object on a line of its own.")
    private boolean json;

    @Override
    public Integer call() {
        int status = ExitStatus.FINE;
        for (Path file : files) {
            try {
                status = Math.max(
                        status,
                        ProjectFile.isOne(file)
                                ? checkProject(file)
                                : report(file, problemsOf(ContentFile.read(file)), ""));
            } catch (FileProblem unreadable) {
                err().println(unreadable.getMessage());
                status = ExitStatus.UNUSABLE;
            }
        }
        return status;
    }

    /** What is wrong in a library is told once, there, and not again for each level that uses it. */
    private int checkProject(Path file) {
        LoadedProject project = LoadedProject.open(file);
        JsonSource source = Objects.requireNonNull(project.file().source());
        List<Located> found = new ArrayList<>();
        project.file()
                .problems()
                .forEach(problem -> found.add(new Located(
                        file, problem, source.positionOf(problem.path().toString()), "project", List.of())));
        Set<String> unreadable = new LinkedHashSet<>();
        Map<Listed, List<Located>> checked = project.each(
                entry -> problemsOf(ContentFile.read(entry.path(), project.seenFrom(entry))),
                problem -> unreadable.add(problem.getMessage()));
        checked.values().stream()
                .flatMap(List::stream)
                .filter(each -> each.problem.code() != Code.LIBRARY_ERROR)
                .forEach(found::add);
        project.listed().stream()
                .map(Listed::refusal)
                .filter(Objects::nonNull)
                .forEach(toldAlready -> unreadable.remove(toldAlready.getMessage()));
        unreadable.forEach(message -> err().println(PlainText.of(message)));
        int skipped = project.listed().size() - checked.size();
        int status = report(
                file,
                found,
                " in " + Phrases.count(checked.size(), "file")
                        + (skipped == 0 ? "" : "; " + skipped + " more could not be checked"));
        return unreadable.isEmpty() ? status : ExitStatus.UNUSABLE;
    }

    private int report(Path file, List<Located> found, String extent) {
        found.forEach(each -> out().println(json ? line(each) : text(each)));
        long errors = found.stream().filter(each -> each.problem.isError()).count();
        String summary = found.isEmpty()
                ? "no problems"
                : Severity.ERROR.count(errors) + ", " + Severity.WARNING.count(found.size() - errors);
        out().flush();
        (json ? err() : out()).println(PlainText.of(file + ": " + summary + extent));
        out().flush();
        return errors > 0 ? ExitStatus.FOUND : ExitStatus.FINE;
    }

    /** Errors, then warnings, each in the order of the file. */
    private static List<Located> problemsOf(ContentFile file) {
        Content content = file.content();
        Catalog catalog = TypesFile.catalogFor(file.path());
        PlaceNames places = new PlaceNames(content, catalog);
        List<Located> found = new ArrayList<>();
        BiConsumer<Problem, Position> add = (problem, at) -> found.add(new Located(
                file.path(),
                problem,
                at,
                places.of(problem.place()),
                problem.place().nodesIn(content)));
        file.source().duplicateKeys().forEach(key -> add.accept(DuplicateKeys.problem(key, content), key.position()));
        Checker.check(content, catalog, file.levelName())
                .forEach(problem -> add.accept(
                        problem, file.source().positionOf(problem.path().toString())));
        found.sort(Comparator.comparing((Located each) -> each.problem.severity())
                .thenComparingInt(each -> each.at.line())
                .thenComparingInt(each -> each.at.column()));
        return found;
    }

    /** The reader has the file at hand, where nodes go by their ids. */
    private static String text(Located found) {
        Problem problem = found.problem;
        List<String> ids = found.nodes.stream().map(Json::quote).toList();
        String first = found.file + ":" + found.at.line() + ":" + found.at.column() + ": "
                + problem.severity().label() + ": " + problem.message() + " ["
                + problem.code().label() + "]";
        String second =
                "    at " + StringUtils.defaultIfEmpty(problem.path().toString(), "the top level") + " (" + found.place
                        + (ids.isEmpty() ? "" : (ids.size() == 1 ? "; id " : "; ids ") + String.join(", ", ids)) + ")";
        return PlainText.of(first) + System.lineSeparator() + PlainText.of(second);
    }

    private static String line(Located found) {
        Problem problem = found.problem;
        return Json.compact(Obj.EMPTY
                .with("file", found.file.toString())
                .with("line", found.at.line())
                .with("column", found.at.column())
                .with("severity", problem.severity().label())
                .with("code", problem.code().label())
                .with("message", problem.message())
                .with("path", problem.path().toString())
                .with("place", found.place)
                .with("nodes", Arr.of(found.nodes, Value::of))
                .with(
                        "fix",
                        Value.of(problem.fix() == null ? null : problem.fix().label())));
    }
}
