package dev.tickwire.files.tests;

import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.ScenarioFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds files called {@code NAME.scenario.json}, in linked folders too. Hidden folders and {@code node_modules} are passed over. */
public final class ScenarioFiles {

    /** A level may lie in a home folder, all of which is not worth searching. */
    private static final int DEPTH_BESIDE_A_LEVEL = 3;

    private static final Comparator<Path> SHORTEST_FIRST =
            Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder());

    private ScenarioFiles() {}

    /** All in a folder and below it, sorted. */
    public static List<Path> under(Path folder) {
        return under(folder, Integer.MAX_VALUE, true);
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

    /** Only its level counts here, so that a scenario with a mistake in it is listed, and fails. */
    private static boolean runs(Path file, Path level) {
        try {
            Path named = ScenarioFile.levelPath(
                    file, JsonFiles.read(file).value().get("level").asText());
            return FileNames.absolute(named).equals(FileNames.absolute(level)) || FileNames.isSameFile(named, level);
        } catch (FileProblem unreadable) {
            return FileNames.scenarioStem(file).matches(Pattern.quote(FileNames.stem(level)) + "([^\\p{L}\\p{N}].*)?")
                    || quotes(file, level);
        }
    }

    private static boolean quotes(Path file, Path level) {
        try (Stream<String> lines = Files.lines(file)) {
            Pattern name = Pattern.compile("[\"'/\\\\]" + Pattern.quote(String.valueOf(level.getFileName())));
            return lines.anyMatch(name.asPredicate());
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }

    private static List<Path> under(Path folder, int depth, boolean everyFolderCounts) {
        // By the place where each really is, as several links may lead to one folder.
        Map<Path, Path> found = new HashMap<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    String name = String.valueOf(inner.getFileName());
                    boolean foreign = !inner.equals(folder) && (name.startsWith(".") || name.equals("node_modules"));
                    return foreign ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                    String name = String.valueOf(file.getFileName());
                    if (!name.startsWith(".") && FileNames.endsWith(file, FileNames.SCENARIO)) {
                        found.merge(
                                file.resolveSibling(".").toRealPath().resolve(name),
                                file,
                                BinaryOperator.minBy(SHORTEST_FIRST));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    boolean missesTests = everyFolderCounts && !(failure instanceof FileSystemLoopException);
                    return missesTests ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw FileProblem.of(folder, "searched", failure);
        }
        return found.values().stream().sorted().toList();
    }
}
