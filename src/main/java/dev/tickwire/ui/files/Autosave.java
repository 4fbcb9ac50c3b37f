package dev.tickwire.ui.files;

import dev.tickwire.edit.Document;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.files.WindowFile.Trouble;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps one window's unsaved work in a recovery slot. It has its own thread, so it goes on even if the UI thread hangs. */
final class Autosave {
    private static final long LONGEST_WAIT_ON_CLOSE_SECONDS = 30;

    private final WindowFile file;
    private final ScheduledExecutorService thread = Daemons.single("tickwire-recovery");

    /** What the slot should hold; null if all is saved. */
    private volatile @Nullable Document unsaved;

    private @Nullable Document kept;
    private @Nullable RecoverySlot slot;

    Autosave(Editing editing, Shell shell, WindowFile file) {
        this.file = file;
        Runnable follow =
                () -> unsaved = editing.modified().get() ? editing.document().get() : null;
        editing.document().subscribe((old, now) -> follow.run());
        editing.modified().subscribe((old, now) -> follow.run());
        var unused = thread.scheduleWithFixedDelay(this::catchUp, 1, 1, TimeUnit.SECONDS);
        shell.onClose(this::close);
    }

    /** Goes on in the slot that the window's work was recovered from, so that it is never without a copy. */
    void adopt(RecoverySlot recovered) {
        thread.execute(() -> {
            Optional.ofNullable(slot).ifPresent(RecoverySlot::discard);
            slot = recovered;
        });
    }

    /** The user has chosen to close without saving the document as it is now. */
    void giveUp() {
        unsaved = null;
    }

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost that nothing was edited.
    private void catchUp() {
        Document work = unsaved;
        try {
            if (work == null && slot != null) {
                RecoverySlot done = slot;
                slot = null;
                done.discard();
            } else if (work != null && work != kept) {
                slot = slot == null ? RecoverySlot.create() : slot;
                slot.keep(UnsavedWork.of(work, file.get()));
                file.report(Trouble.RECOVERY, null);
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            file.report(Trouble.RECOVERY, "Unsaved work cannot be kept for recovery. " + FileThread.explain(failure));
        }
        kept = work;
    }

    /** A window that goes without asking, as at log-out, leaves its work to be offered at the next start. */
    private void close() {
        thread.execute(() -> {
            catchUp();
            Optional.ofNullable(slot).ifPresent(RecoverySlot::close);
        });
        Daemons.finish(thread, LONGEST_WAIT_ON_CLOSE_SECONDS);
    }
}
