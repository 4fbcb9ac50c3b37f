package dev.tickwire.files;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;

/** Where the stack trace of an unexpected exception goes, so that the user sees a sentence instead. */
public final class ErrorLog {
    private static final long MOST_BYTES = 1 << 20;

    private ErrorLog() {}

    /** Makes sure that {@link #record} leaves room to show its message when the failure is a lack of memory. */
    public static void reserveMemory() {
        MemoryReserve.hold();
    }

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
        StringWriter entry = new StringWriter()
                .append(Instant.now() + ", Tickwire " + Version.current() + ", Java " + Runtime.version() + "\n");
        failure.printStackTrace(new PrintWriter(entry));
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
