package dev.tickwire.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Where the stack trace of an unexpected exception goes, so that the user sees a sentence instead. */
public final class ErrorLog {
    private static final long MOST_BYTES = 1 << 20;

    private ErrorLog() {}

    /** Logs the failure, and gives a message for the user that says where. */
    public static synchronized String record(Throwable failure) {
        boolean outOfMemory = failure instanceof OutOfMemoryError;
        if (outOfMemory) {
            MemoryReserve.spend();
        }
        String what = outOfMemory
                ? "Tickwire ran out of the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB of memory that Java gives it." + " If the level really needs more, raise it with -Xmx."
                : "Tickwire met an unexpected error: "
                        + Objects.requireNonNullElse(
                                failure.getMessage(), failure.getClass().getSimpleName());
        Path log = UserFolders.data().resolve("errors.log");
        String entry = Instant.now() + ", Tickwire " + Version.current() + ", Java " + Runtime.version() + "\n"
                + ExceptionUtils.getStackTrace(failure);
        try {
            Files.createDirectories(UserFolders.data());
            boolean full = Files.exists(log) && Files.size(log) > MOST_BYTES;
            Files.writeString(
                    log,
                    entry + "\n",
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return what + "\nThe details are in " + log;
        } catch (IOException unwritable) {
            return what + "\n" + FileProblem.of(log, "written", unwritable).getMessage();
        }
    }
}
