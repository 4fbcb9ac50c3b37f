package dev.tickwire.ui;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Work off the UI thread, which the status bar shows with its progress and a Cancel button. */
public final class Tasks {
    /** ELK recurses about as deep as a graph is long. */
    private static final long STACK_BYTES = 256L << 20;

    /** How long the UI thread waits for work that is usually quick. Tests of the window wait longer, so as not to depend on speed. */
    static final long PATIENCE_MILLIS = Long.getLong("tickwire.patience", 40);

    private final ObservableList<Task<?>> running = FXCollections.observableArrayList();
    private final ObservableList<Task<?>> runningView = FXCollections.unmodifiableObservableList(running);
    private final BiConsumer<String, Throwable> onFailure;

    Tasks(BiConsumer<String, Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /**
     * Runs {@code work}, which Cancel interrupts, and hands its result to {@code done} on the UI thread unless it was
     * cancelled.
     */
    @CanIgnoreReturnValue
    public <T> Task<T> run(String title, Callable<T> work, Consumer<T> done) {
        return run(
                new Task<T>() {
                    {
                        updateTitle(title);
                    }

                    @Override
                    protected T call() throws Exception {
                        return work.call();
                    }
                },
                done);
    }

    /** Runs a task that reports its own title and progress. A failure is shown to the user. */
    @CanIgnoreReturnValue
    public <T> Task<T> run(Task<T> task, Consumer<T> done) {
        running.add(task);
        task.stateProperty().subscribe(state -> {
            switch (state) {
                case SUCCEEDED -> {
                    running.remove(task);
                    done.accept(task.getValue());
                }
                case FAILED -> {
                    running.remove(task);
                    fail(task.getTitle(), task.getException());
                }
                case CANCELLED -> running.remove(task);
                case READY, SCHEDULED, RUNNING -> {}
            }
        });
        start(task);
        return task;
    }

    /**
     * Like {@link #run}, but first holds the UI thread for a moment. Work that ends in that time is handed
     * over before this returns, and is never shown.
     *
     * @return null if the work has ended
     */
    @CanIgnoreReturnValue
    public <T> @Nullable Task<T> runPromptly(String title, Supplier<T> work, Consumer<T> done) {
        FrameBudget.begin();
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, Tasks::start);
        boolean ended = result.handle((value, failure) -> true)
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        if (!ended) {
            return run(title, result::get, done);
        }
        try {
            done.accept(result.join());
        } catch (CompletionException failed) {
            fail(title, failed);
        }
        return null;
    }

    /** Runs work on a thread of its own, unseen. */
    public static void start(Runnable work) {
        Daemons.named("tickwire-task", STACK_BYTES).newThread(work).start();
    }

    private void fail(String title, Throwable failure) {
        boolean wrapped = failure instanceof CompletionException || failure instanceof ExecutionException;
        onFailure.accept(title, wrapped ? Objects.requireNonNullElse(failure.getCause(), failure) : failure);
    }

    public ObservableList<Task<?>> running() {
        return runningView;
    }
}
