package dev.tickwire.ui.files;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps one window's unsaved work in a recovery slot. It has its own thread, so it goes on even if the UI thread hangs. */
final class Autosave {
    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT_ON_CLOSE = Duration.ofSeconds(30);

    private final Editing editing;
    private final Shell shell;
    private final ScheduledExecutorService thread = FileThread.daemon("tickwire-recovery");
    private final Supplier<@Nullable DocumentFile> file;

    /** What the thread should do next: keep a document, or, if empty, keep nothing. Null if it is up to date. */
    private final AtomicReference<@Nullable Optional<Document>> pending = new AtomicReference<>();

    private @Nullable Document givenUp;
    private @Nullable RecoverySlot slot;
    private boolean failing;

    Autosave(Editing editing, Shell shell, Supplier<@Nullable DocumentFile> file) {
        this.editing = editing;
        this.shell = shell;
        this.file = file;
        editing.document().addListener((property, old, now) -> changed());
        editing.modified().addListener((property, old, now) -> changed());
        shell.onClose(this::close);
    }

    /** Goes on in the slot that the window's work was recovered from, so that it is never without a copy. */
    void adopt(RecoverySlot recovered) {
        thread.execute(() -> slot = recovered);
        changed();
    }

    /** The user has chosen to close without saving the document as it is now. */
    void giveUp() {
        givenUp = editing.document().get();
    }

    private void changed() {
        if (!thread.isShutdown() && pending.getAndSet(unsaved()) == null) {
            var unused = thread.schedule(this::catchUp, DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private Optional<Document> unsaved() {
        return editing.modified().get() ? Optional.of(editing.document().get()) : Optional.empty();
    }

    private void catchUp() {
        Optional<Document> work = pending.getAndSet(null);
        try {
            if (work != null && work.isPresent()) {
                slot = slot == null ? RecoverySlot.create() : slot;
                slot.keep(UnsavedWork.of(work.get(), file.get()));
            } else if (work != null && slot != null) {
                RecoverySlot done = slot;
                slot = null;
                done.discard();
            }
            failing = false;
        } catch (FileProblem problem) {
            if (!failing) {
                Platform.runLater(
                        () -> shell.notifyWarning("Unsaved work cannot be kept for recovery. " + problem.getMessage()));
            }
            failing = true;
        }
    }

    /** A window that goes without asking, as at log-out, leaves its work to be offered at the next start. */
    private void close() {
        pending.set(unsaved().filter(document -> !document.equals(givenUp)));
        try {
            thread.submit(() -> {
                        catchUp();
                        Optional.ofNullable(slot).ifPresent(RecoverySlot::close);
                    })
                    .get(LONGEST_WAIT_ON_CLOSE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException failure) {
            ErrorLog.record(failure);
        } finally {
            thread.shutdownNow();
        }
    }
}
