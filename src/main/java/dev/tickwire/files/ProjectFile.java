package dev.tickwire.files;

import dev.tickwire.json.JsonSource;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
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
import org.jspecify.annotations.Nullable;

/**
 * A {@code tickwire.project.json}, as last read or written. {@link LoadedProject} reads the files that it lists.
 *
 * @param source the text whose formatting a save keeps; null for a file that is new
 */
public record ProjectFile(Path path, @Nullable JsonSource source, ProjectFormat format, Fingerprint onDisk) {
    public static final String NAME = "tickwire.project.json";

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

    public Path folder() {
        return FileNames.folderOf(path);
    }

    /** The same file with contents that are not saved yet. */
    public ProjectFile holding(ProjectFormat changed) {
        return new ProjectFile(path, source, changed, onDisk);
    }

    /** The levels, then the libraries. This asks the disk where their paths lead. */
    public List<Listed> listed() {
        List<Listed> all = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (int i = 0; i < format.levels().size(); i++) {
            all.add(listed("levels[" + i + "]", format.levels().get(i), false, taken));
        }
        for (int i = 0; i < format.libraries().size(); i++) {
            all.add(listed("libraries[" + i + "]", format.libraries().get(i), true, taken));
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

    /** What is wrong with this file itself: the entries that are refused, and saved names that are no game variables. */
    public List<FileProblem> problems() {
        List<FileProblem> found = new ArrayList<>();
        listed().stream().map(Listed::refusal).filter(Objects::nonNull).forEach(found::add);
        for (int i = 0; i < format.saved().size(); i++) {
            String name = format.saved().get(i);
            if (!format.variables().has(name)) {
                String advice = Spelling.didYouMean(
                        Spelling.among(format.variables().keys(), name), " Add it to \"variables\".");
                found.add(problemAt(
                        "saved[" + i + "]", "There is no game variable " + Spelling.quote(name) + "." + advice));
            }
        }
        return found;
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
    private Listed listed(String place, String written, boolean isLibrary, Map<String, String> taken) {
        Path file = path;
        String reason;
        try {
            file = path.resolveSibling(written.replace('\\', '/')).normalize();
            reason = refusalOf(file, written, isLibrary, taken);
        } catch (InvalidPathException invalid) {
            reason = "is not a file name that the system accepts";
        }
        return new Listed(
                written, file, isLibrary, reason == null ? null : problemAt(place, '"' + written + "\" " + reason));
    }

    private @Nullable String refusalOf(Path file, String written, boolean isLibrary, Map<String, String> taken) {
        if (!holds(file) || !holds(FileNames.layoutOf(file))) {
            return "leads out of the project's folder; move the file into it";
        }
        if (!FileNames.endsWith(file, FileNames.JSON) || isOne(file)) {
            return "is not the name of a level or library, such as \"one.json\"";
        }
        if (taken.putIfAbsent(FileNames.absolute(file).toString().toLowerCase(Locale.ROOT), written) != null) {
            return "is listed twice";
        }
        String namesake =
                isLibrary ? null : taken.putIfAbsent(FileNames.stem(file).toLowerCase(Locale.ROOT), written);
        return namesake == null
                ? null
                : "has the same file name as \"" + namesake + "\", and the game knows a level by that; rename one";
    }
}
