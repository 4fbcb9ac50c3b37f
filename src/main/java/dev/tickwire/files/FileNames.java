package dev.tickwire.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** How the files of one level are named. */
public final class FileNames {
    public static final String JSON = ".json";
    public static final String LAYOUT = ".layout.json";
    public static final String SCENARIO = ".scenario.json";

    private FileNames() {}

    /** The file's name without {@code .json}. */
    public static String stem(Path file) {
        return without(JSON, file);
    }

    /** The file's name without {@code .scenario.json}, or else without {@code .json}. */
    public static String scenarioStem(Path file) {
        return without(endsWith(file, SCENARIO) ? SCENARIO : JSON, file);
    }

    /** Letter case does not count, as it does not on Windows and macOS. */
    public static boolean endsWith(Path file, String suffix) {
        return Strings.CI.endsWith(String.valueOf(file.getFileName()), suffix);
    }

    private static String without(String suffix, Path file) {
        return Strings.CI.removeEnd(String.valueOf(file.getFileName()), suffix);
    }

    public static Path layoutOf(Path file) {
        return file.resolveSibling(stem(file) + LAYOUT);
    }

    /** The reverse of {@link #layoutOf}. */
    public static Path levelOf(Path layout) {
        return layout.resolveSibling(without(LAYOUT, layout) + JSON);
    }

    /** Whether both paths lead to one file, through whatever links. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** The one spelling of a path, with no {@code .} or {@code ..} in it. Links are not followed. */
    public static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** The path from a folder to a file, with forward slashes; absolute if they are on different drives. */
    public static String seenFrom(Path folder, Path file) {
        Path from = absolute(folder);
        Path to = absolute(file);
        return (Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Where the file is or would be written, behind all links, including those to something that does not exist yet. */
    static Path real(Path file) throws IOException {
        Path target = AtomicWrite.behindLinks(file);
        Path parent = target.getParent();
        return Files.exists(target) || parent == null
                ? target.toRealPath()
                : real(parent).resolve(target.getFileName()).normalize();
    }

    /** The file of that name in this file's folder, or else in the nearest above that has one. */
    public static @Nullable Path nearest(Path file, String name) {
        return Stream.iterate(folderOf(file), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(name))
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }

    /** The folder that holds the file, as an absolute path. */
    public static Path folderOf(Path file) {
        Path absolute = absolute(file);
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
