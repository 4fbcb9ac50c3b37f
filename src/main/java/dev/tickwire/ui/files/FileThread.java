package dev.tickwire.ui.files;

import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Shell;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Runs one window's file jobs one after another. A job may stop to ask the user, and the next waits for it, so a save
 * and a reload never cross.
 */
final class FileThread {
    private final Shell shell;
    private final ScheduledExecutorService executor = Daemons.single("tickwire-files");

    FileThread(Shell shell) {
        this.shell = shell;
        shell.onClose(executor::shutdownNow);
    }

    /** Runs a job, and shows its failure under {@code failureTitle}. */
    void run(String failureTitle, Runnable job) {
        if (!executor.isShutdown()) {
            executor.execute(() -> attempt(failureTitle, job));
        }
    }

    /** Runs a job while the UI thread, which must be the caller, goes on handling events. False if it failed. */
    boolean await(String failureTitle, BooleanSupplier job) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        run(failureTitle, () -> outcome.complete(job.getAsBoolean()));
        executor.execute(() -> Platform.runLater(() -> Platform.exitNestedEventLoop(outcome, null)));
        Platform.enterNestedEventLoop(outcome);
        return outcome.getNow(false);
    }

    /** Repeats a job until the window closes. */
    void repeat(String failureTitle, Duration pause, Runnable job) {
        var unused = executor.scheduleWithFixedDelay(
                () -> attempt(failureTitle, job), pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** From a job: computes something on the UI thread, and waits for it. */
    static <T extends @Nullable Object> T ask(Supplier<T> onUi) {
        try {
            return CompletableFuture.supplyAsync(onUi, Platform::runLater).get();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }

    /** From a job: does something on the UI thread, and waits for it. */
    static void tell(Runnable onUi) {
        ask(() -> {
            onUi.run();
            return true;
        });
    }

    /** What no user could have caused also goes to the error log. */
    static String explain(Throwable failure) {
        return failure instanceof FileProblem ? String.valueOf(failure.getMessage()) : ErrorLog.record(failure);
    }

    private void attempt(String failureTitle, Runnable job) {
        try {
            job.run();
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (!executor.isShutdown()) {
                String detail = explain(failure);
                Platform.runLater(() -> shell.notifyError(failureTitle, detail));
            }
        }
    }
}
