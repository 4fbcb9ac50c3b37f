package dev.tickwire.files.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ScenarioFile;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds files called {@code NAME.scenario.json}. Hidden folders and {@code node_modules} are passed over. */
public final class ScenarioFiles {

    /** A level may lie in a home folder, all of which is not worth searching. */
    private static final int DEPTH_BESIDE_A_LEVEL = 3;

    private ScenarioFiles() {}

    /** All in a folder and below it, sorted. */
    public static List<Path> under(Path folder) {
        return under(folder, Integer.MAX_VALUE, true);
    }

    /**
     * Those in a level's folder, or up to two below it, that run it. One that cannot be read counts by its name:
     * {@code door} and {@code door-2} are those of {@code door.json}, and {@code doorbell} is not.
     */
    public static List<Path> of(Path level) {
        return under(FileNames.folderOf(level), DEPTH_BESIDE_A_LEVEL, false).stream()
                .filter(file -> runs(file, level))
                .toList();
    }

    private static boolean runs(Path file, Path level) {
        try {
            return FileNames.absolute(ScenarioFile.read(file).levelPath()).equals(FileNames.absolute(level));
        } catch (FileProblem unreadable) {
            return FileNames.scenarioStem(file).matches(Pattern.quote(FileNames.stem(level)) + "([^\\p{L}\\p{N}].*)?");
        }
    }

    private static List<Path> under(Path folder, int depth, boolean everyFolderCounts) {
        List<Path> found = new ArrayList<>();
        // The dot makes the walk enter a folder that is itself a symbolic link.
        Path start = folder.resolve(".");
        try {
            Files.walkFileTree(start, Set.of(), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    String name = String.valueOf(inner.getFileName());
                    boolean foreign = !inner.equals(start) && (name.startsWith(".") || name.equals("node_modules"));
                    return foreign ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = String.valueOf(file.getFileName());
                    if (!name.startsWith(".") && FileNames.endsWith(file, FileNames.SCENARIO)) {
                        found.add(folder.resolve(start.relativize(file)));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    return everyFolderCounts ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw FileProblem.of(folder, "searched", failure);
        }
        Collections.sort(found);
        return found;
    }
}
