package dev.tickwire.files;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Place;
import dev.tickwire.json.JsonPath;
import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Choices;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.expr.Formula;
import dev.tickwire.text.Spelling;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code tickwire.project.json}, as last read or written. {@link LoadedProject} reads the files that it lists.
 *
 * @param source the text whose formatting a save keeps; null for a file that is new
 */
public record ProjectFile(Path path, @Nullable JsonSource source, ProjectFormat format, Fingerprint onDisk) {
    public static final String NAME = "tickwire.project.json";

    static final String NO_LEVEL = "The project lists no level for the game to start in.";

    /**
     * A level or library of the project.
     *
     * @param written its path as the project file has it
     * @param refusal why it must be neither read nor written; null if it may
     */
    public record Listed(
            String written,
            Path path,
            boolean isLibrary,
            @Nullable FileProblem refusal) {
        /** What a level is called in the game. */
        public String name() {
            return FileNames.stem(path);
        }
    }

    /** Whether the file is called as a project file is. */
    public static boolean isOne(Path file) {
        return NAME.equalsIgnoreCase(String.valueOf(file.getFileName()));
    }

    /** @throws FileProblem if it is unreadable, or not as the format says */
    public static ProjectFile read(Path path) {
        JsonSource source = JsonFiles.read(path);
        ProjectFormat format = JsonFiles.strictly(path, source, ProjectFormat::read);
        return new ProjectFile(path, source, format, Fingerprint.of(source.text()));
    }

    /** The place for a new project. Saving refuses to replace one that is there. */
    public static ProjectFile at(Path folder) {
        return new ProjectFile(folder.resolve(NAME), null, ProjectFormat.EMPTY, Fingerprint.ABSENT);
    }

    /**
     * The nearest one in the file's folder or above, if it lists the file.
     *
     * @throws FileProblem if the nearest cannot be read
     */
    public static @Nullable ProjectFile around(Path file) {
        Path nearest = FileNames.nearest(file, NAME);
        ProjectFile project = nearest == null ? null : read(nearest);
        return project == null || project.find(file) == null ? null : project;
    }

    /** Where a path leads that is written in the project file of {@code member}. */
    public static Path pathOf(String written, Path member) {
        return beside(Objects.requireNonNullElse(FileNames.nearest(member, NAME), member), written);
    }

    private static Path beside(Path projectFile, String written) {
        return projectFile.resolveSibling(written.replace('\\', '/')).normalize();
    }

    public Path folder() {
        return FileNames.folderOf(path);
    }

    /** The same file with contents that are not saved yet. */
    public ProjectFile holding(ProjectFormat changed) {
        return new ProjectFile(path, source, changed, onDisk);
    }

    /** The levels, then the libraries. This asks the disk where their paths lead. */
    public List<Listed> listed() {
        return listed((at, reason) -> {});
    }

    private List<Listed> listed(BiConsumer<JsonPath, String> refused) {
        List<Listed> all = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (boolean isLibrary : List.of(false, true)) {
            List<String> paths = isLibrary ? format.libraries() : format.levels();
            for (int i = 0; i < paths.size(); i++) {
                String written = paths.get(i);
                Path file = path;
                String reason;
                try {
                    file = beside(path, written);
                    reason = refusalOf(file, written, isLibrary, taken);
                } catch (InvalidPathException invalid) {
                    reason = "is not a file name that the system accepts.";
                }
                FileProblem refusal = null;
                if (reason != null) {
                    JsonPath at =
                            JsonPath.ROOT.at(isLibrary ? "libraries" : "levels").at(i);
                    refused.accept(at, '"' + written + "\" " + reason);
                    refusal = problemAt(at.toString(), '"' + written + "\" " + reason);
                }
                all.add(new Listed(written, file, isLibrary, refusal));
            }
        }
        return all;
    }

    /** The entry for that file; null if there is none. */
    public @Nullable Listed find(Path file) {
        return find(listed(), file);
    }

    static @Nullable Listed find(List<Listed> listed, Path file) {
        return listed.stream()
                .filter(each -> FileNames.absolute(each.path).equals(FileNames.absolute(file))
                        || FileNames.isSameFile(each.path, file))
                .findFirst()
                .orElse(null);
    }

    /** What its levels see, given its libraries by their absolute paths. One that is not given is left out. */
    public Project project(Map<Path, Level> libraries) {
        return project(listed(), libraries);
    }

    Project project(List<Listed> listed, Map<Path, Level> libraries) {
        List<String> levels = new ArrayList<>();
        Map<String, Level> given = new LinkedHashMap<>();
        for (Listed each : listed) {
            Level library = libraries.get(FileNames.absolute(each.path));
            if (each.refusal == null && !each.isLibrary) {
                levels.add(each.name());
            } else if (each.refusal == null && library != null) {
                given.put(each.written, library.within(Project.NONE));
            }
        }
        return new Project(List.copyOf(levels), given, format.variables(), format.saved(), false);
    }

    /** What saving {@code changed} would write. */
    public FileWrite writeOf(ProjectFormat changed) {
        Obj json = source == null
                ? changed.toJson()
                : changed.storedIn(source.value().asObj());
        return new FileWrite(path, JsonFiles.textOf(json, source), onDisk);
    }

    /** @throws FileProblem if it fails, or is a {@link ChangedOnDisk} */
    public ProjectFile save(ProjectFormat changed) {
        FileWrite write = writeOf(changed);
        FileWrite.all(List.of(write));
        return new ProjectFile(path, source, changed, Fingerprint.of(write.text()));
    }

    /** What is wrong with this file itself: refused entries, saved names that are no game variables, and bad defaults. */
    public List<Problem> problems() {
        List<Problem> found = new ArrayList<>();
        listed((at, reason) -> found.add(new Problem(Code.BAD_PROJECT, reason, new Place.OfProject(), at, List.of())));
        for (int i = 0; i < format.saved().size(); i++) {
            String name = format.saved().get(i);
            if (!format.variables().has(name)) {
                String advice = Spelling.didYouMean(
                        Spelling.among(format.variables().keys(), name), " Add it to \"variables\".");
                String message = "There is no game variable " + Spelling.quote(name) + " to save." + advice;
                found.add(new Problem(
                        Code.UNDECLARED_VARIABLE,
                        message,
                        new Place.OfProject(),
                        JsonPath.ROOT.at("saved").at(i),
                        List.of()));
            }
        }
        format.variables().forEach((name, initial) -> found.addAll(problemsOfVariable(name, initial)));
        if (format.levels().isEmpty()) {
            found.add(new Problem(
                    Code.BAD_PROJECT, NO_LEVEL, new Place.OfProject(), JsonPath.ROOT.at("levels"), List.of()));
        }
        return found;
    }

    /** A default is declared as a level variable's is, except that it is never worked out. */
    private static List<Problem> problemsOfVariable(String name, Value initial) {
        JsonPath at = JsonPath.ROOT.at("variables").at(name);
        if (!Formula.isLiteral(initial)) {
            String message =
                    "The game variable " + Spelling.quote(name) + " must start as a plain value, not as an expression.";
            return List.of(new Problem(Code.BAD_PROJECT, message, new Place.OfProject(), at, List.of()));
        }
        Level declaring = Level.EMPTY.withSettings(new LevelSettings(Obj.EMPTY).withVariables(Obj.of(name, initial)));
        return !Choices.areDeclaredBy(initial)
                ? List.of()
                : Checker.check(declaring, Catalog.standard(), "project").stream()
                        .map(problem ->
                                new Problem(problem.code(), problem.message(), new Place.OfProject(), at, List.of()))
                        .toList();
    }

    /** A fault at a place in this file, such as {@code saved[0]}. */
    public FileProblem problemAt(String place, String reason) {
        String message = place + ": " + reason;
        return new FileProblem(path, source == null ? message : source.positionOf(message) + ": " + message);
    }

    /** Whether writing the file would stay in the project's folder, wherever links lead. */
    public boolean holds(Path file) {
        try {
            return FileNames.real(file).startsWith(FileNames.real(folder()));
        } catch (IOException | FileProblem leadsNowhere) {
            return false;
        }
    }

    /** @param taken the entries so far, by their paths and by their levels' names, in lower case as on Windows */
    private @Nullable String refusalOf(Path file, String written, boolean isLibrary, Map<String, String> taken) {
        if (!holds(file) || !holds(FileNames.layoutOf(file))) {
            return "leads out of the project's folder; move the file into it.";
        }
        if (!FileNames.endsWith(file, FileNames.JSON)
                || Stream.of(FileNames.LAYOUT, FileNames.SCENARIO, NAME, GameTypes.FILE_NAME)
                        .anyMatch(other -> FileNames.endsWith(file, other))) {
            return "is not the name of a level or library, such as \"one.json\".";
        }
        if (taken.putIfAbsent(FileNames.absolute(file).toString().toLowerCase(Locale.ROOT), written) != null) {
            return "is listed twice.";
        }
        String namesake =
                isLibrary ? null : taken.putIfAbsent(FileNames.stem(file).toLowerCase(Locale.ROOT), written);
        return namesake == null
                ? null
                : "has the same file name as \"" + namesake + "\", and the game knows a level by that; rename one.";
    }
}
