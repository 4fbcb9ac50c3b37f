package dev.tickwire.files;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;

/**
 * Renames a file in one step. Windows refuses that while any program has either file open, as a game's bundler or a virus
 * scanner does for a moment after each save.
 */
final class PatientMove {
    private static final Duration PAUSE = Duration.ofMillis(50);
    private static final int RETRIES_ON_WINDOWS = 40;

    private PatientMove() {}

    static void move(Path from, Path to) throws IOException {
        FileProblem.Step move = () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            insist(move, to, RETRIES_ON_WINDOWS);
        } else {
            move.take();
        }
    }

    static void insist(FileProblem.Step move, Path to, int retries) throws IOException {
        for (int left = retries; ; left--) {
            try {
                move.take();
                return;
            } catch (FileSystemException refused) {
                if (left == 0 || refused instanceof NoSuchFileException) {
                    // Windows says "access denied" of a file that is merely open.
                    throw refused instanceof AccessDeniedException && Files.isWritable(to)
                            ? new IOException("another program has it open; close it there, and try again", refused)
                            : refused;
                }
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
        }
    }
}
