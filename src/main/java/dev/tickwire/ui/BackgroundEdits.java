package dev.tickwire.ui;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.History;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/**
 * Works out edits that may be slow on another thread, one after the other. The UI thread waits a moment for each, so
 * that a quick one is in the document before the next key is handled. One that takes longer becomes a task in the
 * status bar.
 */
final class BackgroundEdits {
    private record Request<E extends Edit>(
            String label,
            Function<Map<OpenFile, Document>, Map<OpenFile, E>> plan,
            Consumer<Map<OpenFile, E>> applied) {}

    private record Worked<E extends Edit>(Map<OpenFile, E> edits, History.Step<OpenFile> step) {}

    private final Editing editing;
    private final Shell shell;
    private final Deque<Request<?>> waiting = new ArrayDeque<>();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private @Nullable Task<?> slow;

    /** A task whose result is already on its way cannot be cancelled, so the result is dropped instead. */
    private boolean unwanted;

    BackgroundEdits(Editing editing, Shell shell) {
        this.editing = editing;
        this.shell = shell;
    }

    ReadOnlyBooleanProperty busy() {
        return busy;
    }

    <E extends Edit> void apply(
            String label,
            Function<Map<OpenFile, Document>, Map<OpenFile, E>> plan,
            Consumer<Map<OpenFile, E>> applied) {
        waiting.add(new Request<>(label, plan, applied));
        proceed();
    }

    /** Drops the edit under way, and those that wait for it. */
    void cancel() {
        if (slow != null) {
            unwanted = true;
            waiting.clear();
            slow.cancel();
        }
    }

    private void proceed() {
        while (slow == null && !waiting.isEmpty()) {
            start(waiting.remove());
        }
        busy.set(slow != null);
    }

    private <E extends Edit> void start(Request<E> request) {
        Workspace.Base base = editing.base();
        unwanted = false;
        slow = shell.tasks()
                .runPromptly(
                        request.label(),
                        () -> {
                            Map<OpenFile, E> edits = request.plan().apply(base.linked());
                            return new Worked<>(edits, base.step(request.label(), edits));
                        },
                        worked -> {
                            if (unwanted) {
                                return;
                            }
                            if (editing.take(worked.step())) {
                                request.applied().accept(worked.edits());
                            } else {
                                waiting.addFirst(request);
                            }
                        });
        if (slow != null) {
            slow.stateProperty().subscribe(state -> {
                switch (state) {
                    case CANCELLED -> {
                        waiting.clear();
                        shell.notifyStatus("Cancelled: " + request.label());
                        ended();
                    }
                    case SUCCEEDED, FAILED -> ended();
                    case READY, SCHEDULED, RUNNING -> {}
                }
            });
        }
    }

    private void ended() {
        slow = null;
        proceed();
    }
}
