package dev.tickwire.files;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Level;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A file in a folder that a new project could list. */
public record FoundLevel(Path path, boolean isLibrary) {
    private static final int DEPTH = 4;

    /**
     * The levels and libraries in a folder and a few below it, by name, with numbers counted as numbers. Hidden folders,
     * {@code node_modules}, links and other projects are passed over, and so is any file that cannot be read.
     */
    public static List<FoundLevel> in(Path folder) {
        return filesIn(folder, DEPTH)
                .filter(file -> !Thread.currentThread().isInterrupted())
                .flatMap(file -> Stream.ofNullable(read(file)))
                .sorted(Comparator.comparing(found -> sortKey(FileNames.seenFrom(folder, found.path))))
                .toList();
    }

    private static String sortKey(String path) {
        return Pattern.compile("\\d+")
                .matcher(path.toLowerCase(Locale.ROOT))
                .replaceAll(digits -> StringUtils.leftPad(digits.group(), 12, '0'));
    }

    private static Stream<Path> filesIn(Path folder, int depth) {
        File[] entries =
                folder.toFile().listFiles((parent, name) -> !name.startsWith(".") && !name.equals("node_modules"));
        return Stream.ofNullable(entries).flatMap(Stream::of).map(File::toPath).flatMap(entry -> {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                return depth > 1 && !Files.exists(entry.resolve(ProjectFile.NAME))
                        ? filesIn(entry, depth - 1)
                        : Stream.empty();
            }
            boolean candidate = Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
                    && FileNames.endsWith(entry, FileNames.JSON)
                    && !FileNames.endsWith(entry, FileNames.LAYOUT);
            return candidate ? Stream.of(entry) : Stream.empty();
        });
    }

    /** A file with blueprints but neither entities nor a blueprint of its own would do nothing as a level. */
    private static @Nullable FoundLevel read(Path file) {
        try {
            Level level = new Level(JsonFiles.read(file).value().asObj());
            boolean offers = !level.blueprintNames().isEmpty()
                    || !level.settings().templates().isEmpty();
            boolean isLibrary =
                    offers && level.entities().isEmpty() && level.settings().blueprint() == null;
            return isLibrary || level.json().get("entities") instanceof Arr ? new FoundLevel(file, isLibrary) : null;
        } catch (FileProblem noLevel) {
            return null;
        }
    }
}
