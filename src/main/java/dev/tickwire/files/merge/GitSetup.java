package dev.tickwire.files.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.FileWrite;
import dev.tickwire.files.Fingerprint;
import dev.tickwire.files.JsonFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * What it takes for one git repository to merge with Tickwire. Working it out writes nothing.
 *
 * @param attributes the repository's {@code .gitattributes} as it is to be
 * @param settings those of git's settings for this repository that are not yet as they should be
 */
public record GitSetup(Path repository, FileWrite attributes, Map<String, String> settings) {
    private static final String ATTRIBUTE = "*.json merge=tickwire";

    /**
     * Git takes any failure of a driver for a conflict, and leaves our version without a sign of theirs. So unless Tickwire
     * has marked conflicts, git's own merge by lines takes over: for other JSON files, and if Tickwire has been moved.
     */
    private static final String ARGUMENTS =
            " merge %O %A %B --name=%P || { test $? = 1 && grep -q '^<<<<<<<' %A && exit 1;"
                    + " git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B; }";

    /** @throws FileProblem if the folder is in no repository, or git cannot be run */
    public static GitSetup of(Path folder) {
        return of(folder, Launcher.command());
    }

    /** @param command the words that start Tickwire */
    static GitSetup of(Path folder, List<String> command) {
        Path repository = Path.of(git(folder, "rev-parse", "--show-toplevel"));
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("merge.tickwire.name", "Tickwire's merge by meaning");
        settings.put("merge.tickwire.driver", driver(command));
        settings.entrySet()
                .removeIf(setting -> git(repository, "config", "--local", "--default=", "--get", setting.getKey())
                        .equals(setting.getValue()));
        return new GitSetup(repository, attributesIn(repository), settings);
    }

    /** Git hands this to a POSIX shell on every system, after replacing what follows each percent sign. */
    static String driver(List<String> command) {
        return command.stream()
                        .map(word -> "'" + word.replace("'", "'\\''").replace("%", "%%") + "'")
                        .collect(Collectors.joining(" "))
                + ARGUMENTS;
    }

    /** Later lines win, so ours goes first, and whatever the file says of some JSON files still holds. */
    static FileWrite attributesIn(Path repository) {
        Path file = repository.resolve(".gitattributes");
        if (Files.isSymbolicLink(file)) {
            throw new FileProblem(file, "is a symbolic link, which git does not follow");
        }
        Fingerprint before = Fingerprint.of(file);
        String old = Files.exists(file) ? JsonFiles.text(file) : "";
        String mark = old.startsWith("\uFEFF") ? "\uFEFF" : "";
        String rest = old.substring(mark.length());
        boolean there = rest.lines().map(StringUtils::normalizeSpace).anyMatch(ATTRIBUTE::equals);
        return new FileWrite(
                file, there ? old : mark + ATTRIBUTE + (old.contains("\r\n") ? "\r\n" : "\n") + rest, before);
    }

    public boolean isDone() {
        return settings.isEmpty() && attributes.effect() == FileWrite.Effect.UNCHANGED;
    }

    /** All that {@link #write} will do, in lines. */
    public List<String> preview() {
        List<String> lines = new ArrayList<>();
        if (attributes.effect() != FileWrite.Effect.UNCHANGED) {
            lines.addAll(List.of("Add to " + attributes.path() + ":", "  " + ATTRIBUTE));
        }
        if (!settings.isEmpty()) {
            lines.add("Set in git's configuration of " + repository + ":");
            settings.forEach((key, value) -> lines.add("  " + key + " = " + value));
        }
        return lines;
    }

    /** @throws FileProblem if something cannot be written; doing it again is safe */
    public void write() {
        settings.forEach((key, value) -> git(repository, "config", "--local", "--replace-all", key, value));
        FileWrite.all(List.of(attributes));
    }

    @CanIgnoreReturnValue
    private static String git(Path folder, String... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Lists.asList("git", "-C", ObjectArrays.concat(folder.toString(), arguments)));
        try {
            Process git = builder.start();
            String said = StringUtils.chomp(new String(git.getInputStream().readAllBytes(), UTF_8));
            String complaint = new String(git.getErrorStream().readAllBytes(), UTF_8).strip();
            if (git.onExit().join().exitValue() != 0) {
                throw new FileProblem(FileNames.absolute(folder), "cannot be set up, as git says: " + complaint);
            }
            return said;
        } catch (IOException noGit) {
            throw new FileProblem(
                    FileNames.absolute(folder),
                    "cannot be set up, as git cannot be started. Install it, and put it on the PATH");
        }
    }
}
