package dev.tickwire.files.export;

import static dev.tickwire.files.export.ExportPlan.Remark.ERROR;

import dev.tickwire.check.Problem;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.files.TypesFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.catalog.GameTypes;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The export of a project: each level with what it borrows, the pack, and the one file from which the game loads all. */
record ProjectCopy(ProjectSource source, Path folder, ExportPlan plan) {
    static final String GAME = "tickwire.game.json";
    private static final int VERSION = 1;

    void run() {
        source.faults().forEach(fault -> plan.say(ERROR, fault));
        if (!plan.has(ERROR)) {
            source.file().problems().stream()
                    .map(Problem::message)
                    .forEach(error -> plan.say(ERROR, ProjectFile.NAME + ": " + error));
            source.levels().parallelStream()
                    .flatMap(level ->
                            level.errors(anywhere -> true).stream().map(error -> nameOf(level.path()) + ", " + error))
                    .toList()
                    .forEach(error -> plan.say(ERROR, error));
        }
        if (plan.has(ERROR)) {
            return;
        }
        List<ExportSource> levels = source.levels().parallelStream()
                .map(level -> level.linkedFor(Project.NONE))
                .toList();
        Path game = folder.resolve(GAME);
        plan.addWhole(
                new Receipts.Slot(game, "", source.file().path()), Json.compact(game(levels)) + "\n", old -> false);
        for (ExportSource level : levels) {
            plan.addWhole(level.slot(folder.resolve(nameOf(level.path())), ""), level.text(), old -> false);
        }
        GamePack.addTo(plan, folder);
        plan.loadWith(GamePack.linesForProject(
                game, levels.stream().map(level -> level.content().asLevel()).toList()));
        refuseCollisions();
    }

    private Obj game(List<ExportSource> levels) {
        ProjectFormat format = source.file().format();
        Obj game = Obj.EMPTY
                .with("version", VERSION)
                .with("name", nameOf(source.file().folder()));
        return (format.id() == null ? game : game.with("id", format.id()))
                .with("variables", format.variables())
                .with("saved", Arr.of(format.saved(), Value::of))
                .withOptional("types", types(levels))
                .with(
                        "levels",
                        Arr.of(
                                levels,
                                level -> Obj.EMPTY
                                        .with("name", FileNames.stem(level.path()))
                                        .with("level", level.content().json())));
    }

    /** A game has one set of classes, though levels in different folders may each have a types file. */
    private Obj types(List<ExportSource> levels) {
        Map<String, Value> classes = new LinkedHashMap<>();
        levels.stream()
                .filter(level -> GamePack.needsTypes(level.catalog()))
                .map(level -> TypesFile.pathFor(level.path()))
                .distinct()
                .forEach(file -> JsonFiles.read(file)
                        .value()
                        .get("classes")
                        .asObj()
                        .forEach((name, declared) -> {
                            if (!Values.same(classes.computeIfAbsent(name, unused -> declared), declared)) {
                                plan.say(
                                        ERROR,
                                        file + " declares the class \"" + name
                                                + "\" otherwise than another types file of the project.");
                            }
                        }));
        return classes.isEmpty()
                ? Obj.EMPTY
                : Obj.EMPTY.with("version", GameTypes.VERSION).with("classes", Obj.of(classes));
    }

    /** No consent makes up for a source that is replaced by its export, which has lost its tie to the libraries. */
    private void refuseCollisions() {
        List<ProjectFile.Listed> sources = source.file().listed();
        Set<String> names = new HashSet<>();
        for (FileWrite write : plan.writes()) {
            if (!names.add(nameOf(write.path()).toLowerCase(Locale.ROOT))) {
                plan.say(
                        ERROR,
                        "The game needs a file called " + nameOf(write.path()) + ", so no level can be called so.");
            } else if (sources.stream().anyMatch(each -> FileNames.isSameFile(each.path(), write.path()))) {
                plan.say(
                        ERROR,
                        "This would overwrite " + write.path() + ", a file of the project. Choose another folder.");
            }
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
