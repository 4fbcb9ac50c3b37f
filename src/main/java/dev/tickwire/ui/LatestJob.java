package dev.tickwire.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/**
 * Background work that each edit makes stale, and that the status bar does not show. One job runs at a time; of those
 * that pile up meanwhile only the latest runs, and only its result is handed over. It belongs to the UI thread.
 */
public final class LatestJob {
    private static final long IDLE_SECONDS = 10;
    /** Less than for an edit, since this wait often follows that one, and a result that comes late shows no progress meanwhile. */
    private static final long PATIENCE_MILLIS = Tasks.PATIENCE_MILLIS / 2;

    private final Executor worker;
    private int latest;

    public LatestJob(String threadName) {
        worker = new ThreadPoolExecutor(
                0,
                1,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(1),
                Daemons.named(threadName, 0),
                new ThreadPoolExecutor.DiscardOldestPolicy());
    }

    /** @param done runs on the UI thread, unless another job or {@link #forget} comes first */
    public <T> void run(Supplier<T> work, Consumer<T> done) {
        int own = ++latest;
        worker.execute(() -> {
            T result = work.get();
            Platform.runLater(() -> {
                if (own == latest) {
                    done.accept(result);
                }
            });
        });
    }

    /** Like {@link #run}, but first holds the UI thread for a moment. A result that is ready by then is handed over at once. */
    public <T> void runPromptly(Supplier<T> work, Consumer<T> done) {
        CompletableFuture<Optional<T>> prompt = new CompletableFuture<>();
        run(
                () -> {
                    T result = work.get();
                    prompt.complete(Optional.of(result));
                    return result;
                },
                done);
        prompt.completeOnTimeout(
                        Optional.empty(),
                        Math.min(TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS), FrameBudget.nanosLeft()),
                        TimeUnit.NANOSECONDS)
                .join()
                .ifPresent(result -> {
                    forget();
                    done.accept(result);
                });
    }

    /** Drops the result of the job under way. */
    public void forget() {
        latest++;
    }
}
