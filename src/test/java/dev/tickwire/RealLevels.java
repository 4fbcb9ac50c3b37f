package dev.tickwire;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Levels written by the engine's author. They are not part of the project, so tests skip where they are absent. */
public final class RealLevels {

    private static final Path FOLDER = Path.of(System.getProperty("tickwire.levels", "../shared/levels"));

    private RealLevels() {}

    public static List<Path> all() {
        assumeTrue(Files.isDirectory(FOLDER), "no real levels in " + FOLDER + "; set -Dtickwire.levels");
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those without obsolete forms. */
    public static List<Path> current() {
        return all().stream()
                .filter(file -> !file.getFileName().toString().startsWith("prerelease"))
                .toList();
    }

    public static Path named(String fileName) {
        return all().stream()
                .filter(file -> file.endsWith(fileName))
                .findFirst()
                .orElseThrow();
    }
}
