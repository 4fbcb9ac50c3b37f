package dev.tickwire.files.export;

import com.google.common.collect.Sets;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.LoadedProject;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.RecordingFile;
import dev.tickwire.json.Json;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Project;
import dev.tickwire.model.Values;
import dev.tickwire.runtime.plan.LoadRefused;
import dev.tickwire.runtime.plan.Program;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's own files of the levels that a game was recorded with.
 *
 * @param found by the names that the recording has for them; empty if the first was not found
 * @param changed the names of those that an export would no longer give as the game had them, or that have gone
 */
public record LevelsOnDisk(Map<String, ExportSource> found, List<String> changed) {
    public static final LevelsOnDisk NONE = new LevelsOnDisk(Map.of(), List.of());

    /** Both keep the search short in a folder of downloads. */
    private static final int MOST_READ = 60;

    private static final int MOST_TIMES_LARGER = 10;

    /**
     * Looks among some files, and beside the recording. A file counts if it has most of the recorded level's names, and one that
     * is called like that level comes first.
     *
     * @param likely levels and project files, the likeliest first
     */
    public static LevelsOnDisk seek(Program recorded, Path recording, List<Path> likely) {
        Stream<Path> near =
                Stream.concat(Stream.ofNullable(FileNames.nearest(recording, ProjectFile.NAME)), besideOf(recording));
        long mostBytes = (long) MOST_TIMES_LARGER
                * Json.compact(recorded.content().json()).length();
        Predicate<Path> isNamesake = file -> FileNames.stem(file).equalsIgnoreCase(recorded.level());
        return Stream.concat(likely.stream(), near)
                .flatMap(LevelsOnDisk::levelsOf)
                .distinct()
                .filter(isNamesake.or(file -> file.toFile().length() <= mostBytes))
                .sorted(Comparator.comparing(isNamesake.negate()::test))
                .limit(MOST_READ)
                .filter(file -> Files.isRegularFile(file) && !RecordingFile.isOne(file))
                .flatMap(file -> attempt(() -> ExportSource.read(file)))
                .filter(source -> resembles(source.linkedFor(Project.NONE).content(), recorded.content()))
                .findFirst()
                .map(first -> around(recorded, first))
                .orElse(NONE);
    }

    private static Stream<Path> besideOf(Path recording) {
        return Stream.ofNullable(FileNames.folderOf(recording).toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> FileNames.endsWith(file, FileNames.JSON)
                        && !FileNames.endsWith(file, FileNames.LAYOUT)
                        && !FileNames.endsWith(file, FileNames.SCENARIO))
                .sorted();
    }

    /**
     * Takes a file to be the first level, or its project.
     *
     * @throws FileProblem if it cannot be read
     */
    public static LevelsOnDisk at(Program recorded, Path file) {
        return around(
                recorded,
                ExportSource.read(
                        ProjectFile.isOne(file)
                                ? LoadedProject.open(file)
                                        .level(recorded.level())
                                        .path()
                                : file));
    }

    /** The same for a file that was found before, and may have gone since. */
    public static LevelsOnDisk again(Program recorded, Path file) {
        return attempt(() -> at(recorded, file)).findFirst().orElse(NONE);
    }

    private static LevelsOnDisk around(Program recorded, ExportSource first) {
        Map<String, ExportSource> found = new LinkedHashMap<>(Map.of(recorded.level(), first));
        List<String> names = recorded.game().names();
        attempt(() -> ProjectFile.around(first.path()))
                .flatMap(project -> levelsOf(project.path()))
                .filter(file -> names.contains(FileNames.stem(file)))
                .forEach(file -> attempt(() -> ExportSource.read(file))
                        .forEach(source -> found.putIfAbsent(FileNames.stem(file), source)));
        List<String> changed = (names.isEmpty() ? List.of(recorded.level()) : names)
                .stream()
                        .filter(name -> attempt(() -> recorded.sibling(name))
                                .anyMatch(level -> !isAsRecorded(found.get(name), level)))
                        .toList();
        return new LevelsOnDisk(found, changed);
    }

    private static boolean isAsRecorded(@Nullable ExportSource source, Program recorded) {
        if (source == null) {
            return false;
        }
        Level level = source.linkedFor(Project.NONE).content().asLevel();
        Level then = recorded.content().asLevel();
        Obj ofGame = level.project().variables();
        if (!recorded.game().names().isEmpty()) {
            return Values.same(level.json(), then.json())
                    && Values.same(ofGame, then.project().variables());
        }
        // Exported alone, a level takes along the game variables that it uses.
        Obj taken = ofGame.without(ofGame.keys().stream()
                .filter(name -> !then.settings().variables().has(name))
                .toList());
        return Values.same(
                taken.isEmpty()
                        ? level.json()
                        : Copies.withVariables(level, taken).json(),
                then.json());
    }

    private static boolean resembles(Content one, Content recorded) {
        Set<String> names = namesIn(recorded);
        return 2 * Sets.intersection(namesIn(one), names).size() > names.size();
    }

    private static Set<String> namesIn(Content content) {
        return Stream.concat(Program.entityNames("", content).stream(), content.blueprintNames().stream())
                .collect(Collectors.toSet());
    }

    private static Stream<Path> levelsOf(Path file) {
        if (!ProjectFile.isOne(file)) {
            return Stream.of(file);
        }
        return attempt(() -> ProjectFile.read(file))
                .flatMap(project -> project.listed().stream())
                .filter(entry -> !entry.isLibrary() && entry.refusal() == null)
                .map(ProjectFile.Listed::path);
    }

    /** What cannot be read is not what is sought. */
    private static <T> Stream<T> attempt(Supplier<@Nullable T> read) {
        try {
            return Stream.ofNullable(read.get());
        } catch (FileProblem | LoadRefused | InvalidPathException unusable) {
            return Stream.empty();
        }
    }

    /** Null if that level was not found. */
    public @Nullable Path pathOf(String level) {
        ExportSource source = found.get(level);
        return source == null ? null : source.path();
    }
}
