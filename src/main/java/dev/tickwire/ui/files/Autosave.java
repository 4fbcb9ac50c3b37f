package dev.tickwire.ui.files;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.RecoverySlot;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.files.WindowFiles.Trouble;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one window's unsaved work, each file's in a recovery slot. It has its own thread, so it goes on even if the UI
 * thread hangs.
 */
final class Autosave {
    private static final long LONGEST_WAIT_ON_CLOSE_SECONDS = 30;

    /** @param project the path of the project file; null for a file that stands alone */
    private record Work(
            Document document,
            @Nullable Path path,
            @Nullable Path project) {
        /** A change to a library is no change to the file of a level. */
        @SuppressWarnings("ReferenceEquality") // Identity tells at no cost that nothing was edited.
        boolean isAs(@Nullable Work other) {
            return other != null
                    && document.content().json() == other.document.content().json()
                    && document.layout() == other.document.layout()
                    && document.unresolved() == other.document.unresolved()
                    && Objects.equals(path, other.path)
                    && Objects.equals(project, other.project);
        }
    }

    private final WindowFiles disk;
    private final ScheduledExecutorService thread = Daemons.single("tickwire-recovery");

    /** What the slots should hold. */
    private volatile Map<OpenFile, Work> unsaved = Map.of();

    private Map<OpenFile, Work> kept = Map.of();
    private final Map<OpenFile, RecoverySlot> slots = new HashMap<>();
    private boolean givenUp;

    Autosave(Editing editing, Shell shell, WindowFiles disk) {
        this.disk = disk;
        editing.onUpdate(() -> {
            Path project = Optional.ofNullable(editing.projectFile())
                    .map(OpenFile::path)
                    .orElse(null);
            unsaved = givenUp
                    ? Map.of()
                    : Maps.toMap(editing.unsaved(), file -> new Work(file.document(), file.path(), project));
        });
        var unused = thread.scheduleWithFixedDelay(this::catchUp, 1, 1, TimeUnit.SECONDS);
        shell.onClose(this::close);
    }

    /** Goes on in the slot that a file's work was recovered from, so that it is never without a copy. */
    void adopt(OpenFile file, RecoverySlot recovered) {
        thread.execute(() -> Optional.ofNullable(slots.put(file, recovered)).ifPresent(RecoverySlot::discard));
    }

    /** The user has chosen to close without saving the documents as they are now. */
    void giveUp() {
        givenUp = true;
        unsaved = Map.of();
    }

    private void catchUp() {
        Map<OpenFile, Work> due = unsaved;
        for (OpenFile file : Sets.union(due.keySet(), slots.keySet()).immutableCopy()) {
            try {
                keep(file, due.get(file));
            } catch (RuntimeException | OutOfMemoryError failure) {
                disk.report(
                        file,
                        Trouble.RECOVERY,
                        "Unsaved work cannot be kept for recovery. " + FileThread.explain(failure));
            }
        }
        kept = due;
    }

    private void keep(OpenFile file, @Nullable Work work) {
        if (work == null) {
            Objects.requireNonNull(slots.remove(file)).discard();
        } else if (!work.isAs(kept.get(file))) {
            DocumentFile known = disk.get(file);
            slots.computeIfAbsent(file, unused -> RecoverySlot.create())
                    .keep(
                            work.project == null
                                    ? UnsavedWork.of(work.document, known)
                                    : UnsavedWork.of(work.document, known)
                                            .at(Objects.requireNonNull(work.path), work.project));
            disk.report(file, Trouble.RECOVERY, null);
        }
    }

    /** A window that goes without asking, as at log-out, leaves its work to be offered at the next start. */
    private void close() {
        thread.execute(() -> {
            catchUp();
            slots.values().forEach(RecoverySlot::close);
        });
        Daemons.finish(thread, LONGEST_WAIT_ON_CLOSE_SECONDS);
    }
}
