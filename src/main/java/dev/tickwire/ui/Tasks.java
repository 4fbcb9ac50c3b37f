package dev.tickwire.ui;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;

/** Work off the UI thread, which the status bar shows with its progress and a Cancel button. */
public final class Tasks {
    /** ELK recurses about as deep as a graph is long. */
    private static final long STACK_BYTES = 256L << 20;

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

    /**
     * Runs a task that reports its own title and progress. A failure is shown to the user, unless the task has an
     * {@code onFailed}.
     */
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
                    if (task.getOnFailed() == null) {
                        onFailure.accept(task.getTitle(), task.getException());
                    }
                }
                case CANCELLED -> running.remove(task);
                case READY, SCHEDULED, RUNNING -> {}
            }
        });
        Daemons.named("tickwire-task", STACK_BYTES).newThread(task).start();
        return task;
    }

    public ObservableList<Task<?>> running() {
        return runningView;
    }
}
