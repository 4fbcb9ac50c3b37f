package dev.tickwire.files.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds files called {@code NAME.scenario.json}, in linked folders too. Hidden folders and {@code node_modules} are passed over. */
public final class ScenarioFiles {

    /** A level may lie in a home folder, all of which is not worth searching. */
    private static final int DEPTH_BESIDE_A_LEVEL = 3;

    private ScenarioFiles() {}

    /** All in a folder and below it, sorted. */
    public static List<Path> under(Path folder) {
        return under(folder, Integer.MAX_VALUE, true);
    }

    /** All in a project's folder and below it. */
    public static List<Path> ofProject(Path projectFile) {
        return under(projectFile.resolveSibling("."), Integer.MAX_VALUE, false).stream()
                .map(Path::normalize)
                .toList();
    }

    /**
     * Those in a level's folder, or up to two below it, that run it. One that is not JSON counts if the level's file name is in it, or by its own name:
     * {@code door} and {@code door-2} are those of {@code door.json}, and {@code doorbell} is not.
     */
    public static List<Path> of(Path level) {
        return under(FileNames.folderOf(level), DEPTH_BESIDE_A_LEVEL, false).stream()
                .filter(file -> runs(file, level))
                .toList();
    }

    /**
     * The level that a scenario names, or else {@code NAME.json} beside {@code NAME.scenario.json}. Nothing else of the
     * file is read, so one with a mistake in it stays with its level.
     */
    public static Path levelOf(Path scenario) {
        Value level = JsonFiles.read(scenario).value().get("level");
        try {
            Path named = scenario.resolveSibling(level.asText(FileNames.scenarioStem(scenario) + FileNames.JSON)
                    .replace('\\', '/'));
            // From a linked folder, ".." leads elsewhere than the path reads.
            return !Files.exists(named) || FileNames.isSameFile(named, named.normalize()) ? named : named.toRealPath();
        } catch (InvalidPathException | IOException invalid) {
            throw new FileProblem(scenario, "level: this is not a file name that the system accepts");
        }
    }

    private static boolean runs(Path file, Path level) {
        try {
            Path named = levelOf(file);
            return FileNames.absolute(named).equals(FileNames.absolute(level)) || FileNames.isSameFile(named, level);
        } catch (FileProblem unreadable) {
            return FileNames.scenarioStem(file).matches(Pattern.quote(FileNames.stem(level)) + "([^\\p{L}\\p{N}].*)?")
                    || quotes(file, level);
        }
    }

    private static boolean quotes(Path file, Path level) {
        try {
            return Pattern.compile("[\"'/\\\\]" + Pattern.quote(String.valueOf(level.getFileName())))
                    .matcher(JsonFiles.text(file))
                    .find();
        } catch (FileProblem unreadable) {
            return false;
        }
    }

    /** Breadth first, so that a folder to which several links lead is searched once, by the shortest way. */
    private static List<Path> under(Path top, int depth, boolean everyFolderCounts) {
        List<Path> found = new ArrayList<>();
        Set<Path> searched = new HashSet<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty()) {
            Path folder = folders.remove();
            try (Stream<Path> entries = searched.add(folder.toRealPath()) ? Files.list(folder) : Stream.empty()) {
                for (Path entry : entries.filter(ScenarioFiles::isOurs).sorted().toList()) {
                    if (Files.isDirectory(entry) && top.relativize(entry).getNameCount() < depth) {
                        folders.add(entry);
                    } else if (FileNames.endsWith(entry, FileNames.SCENARIO)) {
                        found.add(entry);
                    }
                }
            } catch (IOException failure) {
                if (everyFolderCounts) {
                    throw FileProblem.of(folder, "searched", failure);
                }
            }
        }
        return found.stream().sorted().toList();
    }

    private static boolean isOurs(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return !name.startsWith(".") && !name.equals("node_modules");
    }
}
