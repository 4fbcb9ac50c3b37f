package dev.tickwire.ui.window;

import dev.tickwire.files.ErrorLog;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import javafx.application.Platform;

/** Turns an exception that nothing caught into a log entry and a readable message. The windows stay open, and can save. */
public final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    /** A fault in painting recurs every frame, and a dialog for each would leave no way to reach Save. */
    private static final Duration QUIET_TIME = Duration.ofSeconds(30);

    private final Windows windows;
    private Instant lastSeen = Instant.EPOCH;

    public UnexpectedErrors(Windows windows) {
        this.windows = windows;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        String message = ErrorLog.record(failure);
        boolean repeated = Instant.now().isBefore(lastSeen.plus(QUIET_TIME));
        lastSeen = Instant.now();
        Platform.runLater(() -> windows.all().stream()
                .max(Comparator.comparing(window -> window.stage().isFocused()))
                .map(MainWindow::session)
                .ifPresent(session -> {
                    if (repeated) {
                        session.shell().notifyWarning(message.replace("\n", "  ·  "));
                    } else {
                        session.shell()
                                .notifyError(
                                        "Something went wrong",
                                        message + "\n\nYour document is intact, and Save still works.");
                    }
                }));
    }
}
