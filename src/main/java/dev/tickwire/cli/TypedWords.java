package dev.tickwire.cli;

import dev.tickwire.files.OperatingSystem;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** The arguments as the user meant them. Windows leaves wildcards to each program, and Java loses letters there. */
public final class TypedWords {
    private static final String WILDCARDS = "*?";

    private TypedWords() {}

    /** @param args those of {@code main} */
    public static String[] of(String[] args) {
        if (OperatingSystem.current() != OperatingSystem.WINDOWS || args.length == 0) {
            return args;
        }
        return ours(WindowsConsole.commandLine(), System.getProperty("jpackage.app-path") != null, List.of(args))
                .toArray(String[]::new);
    }

    /** Leaves out the words that are Java's own. Started in any other way than these two, Tickwire takes what Java gave it. */
    static List<String> ours(List<String> line, boolean fromImage, List<String> given) {
        if (!fromImage && !line.contains("-jar")) {
            return given;
        }
        return line.stream()
                .skip(fromImage ? 1 : line.indexOf("-jar") + 2)
                .flatMap(TypedWords::expanded)
                .toList();
    }

    /** As in a Unix shell, a pattern that matches nothing stands for itself. */
    private static Stream<String> expanded(String word) {
        List<String> matches = StringUtils.containsAny(word, WILDCARDS)
                ? matches(new File(word)).toList()
                : List.of();
        return matches.isEmpty() ? Stream.of(word) : matches.stream();
    }

    private static Stream<String> matches(File pattern) {
        if (!StringUtils.containsAny(pattern.getPath(), WILDCARDS)) {
            return Stream.of(pattern).filter(File::exists).map(File::getPath);
        }
        String name = pattern.getName();
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + name.replaceAll("[\\[{]", "\\\\$0"));
        Stream<File> folders = pattern.getParentFile() == null
                ? Stream.of(new File("."))
                : matches(pattern.getParentFile()).map(File::new);
        return folders.flatMap(folder -> Stream.of(ArrayUtils.nullToEmpty(folder.list()))
                .filter(entry -> matcher.matches(Path.of(entry)) && (name.startsWith(".") || !entry.startsWith(".")))
                .sorted()
                .map(entry -> pattern.getParent() == null ? entry : new File(folder, entry).getPath()));
    }

    /** Why a word cannot be the name of a file. */
    public static String fault(InvalidPathException invalid) {
        return fault(invalid.getInput(), OperatingSystem.current());
    }

    static String fault(String word, OperatingSystem system) {
        if (system != OperatingSystem.WINDOWS) {
            return "Java cannot open a file of this name here; a name beyond ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8";
        }
        return StringUtils.containsAny(word, WILDCARDS)
                ? "no file matches " + word
                : word + " cannot name a file on Windows, where no name holds any of < > : \" | or ends in a space";
    }
}
