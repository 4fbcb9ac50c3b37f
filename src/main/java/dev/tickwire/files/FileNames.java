package dev.tickwire.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** How the files of one level are named. */
public final class FileNames {
    public static final String JSON = ".json";
    public static final String LAYOUT = ".layout.json";
    public static final String SCENARIO = ".scenario.json";

    private FileNames() {}

    /** The file's name without {@code .json}. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(JSON) ? name.substring(0, name.length() - JSON.length()) : name;
    }

    public static Path layoutOf(Path file) {
        return file.resolveSibling(stem(file) + LAYOUT);
    }

    /** Whether both paths lead to one file, through whatever links. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** The folder that holds the file, as an absolute path. */
    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
