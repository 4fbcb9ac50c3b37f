package dev.tickwire.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What Tickwire 0.2.0 stored in {@code null\Tickwire}, under the working folder, on a Windows that refused it PowerShell. */
final class StrayFolder {
    private StrayFolder() {}

    /**
     * Copies the settings that the usual folders lack, and moves unsaved work, so that it is offered once. Opened samples stay,
     * since the recent files name them where they are.
     */
    static void adopt(Path stray, UserFolders.Usual usual) {
        transfer(stray.resolve("config"), usual.config(), false);
        transfer(stray.resolve("data/recovery"), usual.data().resolve("recovery"), true);
    }

    private static void transfer(Path from, Path to, boolean moving) {
        if (!Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> files = Files.find(
                from,
                2,
                (file, about) -> about.isRegularFile() && file.toString().endsWith(FileNames.JSON))) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file));
                if (Files.notExists(copy)) {
                    AtomicWrite.write(copy, Files.readAllBytes(file));
                    if (moving) {
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException | UncheckedIOException | FileProblem notNow) {
            // Nothing is lost: the rest stays where it is, and the next start tries again.
        }
    }
}
