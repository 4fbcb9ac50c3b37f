package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.files.FileProblem;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Workspace;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Reads the files that a project lists and its window does not have yet. It takes a few in each job of the {@link
 * FileThread}, so that a save need not wait for all.
 */
final class ProjectReader {
    private static final int BATCH = 10;
    private static final int HEAD_START_MILLIS = 100;
    private static final String ELSEWHERE = "is open in another window. It is read here once that is closed.";

    private final Editing editing;
    private final WindowFiles disk;
    private final FileThread thread;
    private final Predicate<Path> openElsewhere;
    private final Map<OpenFile, Watch> unreadable = new HashMap<>();
    private boolean reading;

    /** @param openElsewhere whether another window has a file; asked on the UI thread */
    ProjectReader(Editing editing, WindowFiles disk, FileThread thread, Predicate<Path> openElsewhere) {
        this.editing = editing;
        this.disk = disk;
        this.thread = thread;
        this.openElsewhere = openElsewhere;
        // The file on show is drawn first, with the processor to itself.
        PauseTransition pause = new PauseTransition(Duration.millis(HEAD_START_MILLIS));
        pause.setOnFinished(event -> proceed());
        editing.onUpdate(() -> {
            if (!reading && !editing.unread().isEmpty()) {
                pause.play();
            }
        });
    }

    /** A job: reads again those that could not be read and have changed since. */
    void retry(List<FileEntry> all) {
        read(all.stream()
                .filter(each -> !each.loaded() && unreadable.containsKey(each.file()))
                .filter(each ->
                        Objects.requireNonNull(unreadable.get(each.file())).hasSettledOnAChange(each.path()))
                .toList());
    }

    private void proceed() {
        Set<OpenFile> unread = Set.copyOf(editing.unread());
        if (!reading && !unread.isEmpty()) {
            reading = true;
            List<FileEntry> next = FileEntry.allOf(editing).stream()
                    .filter(each -> unread.contains(each.file()))
                    .sorted(Comparator.comparing(FileEntry::role).reversed())
                    .limit(BATCH)
                    .toList();
            thread.run("The project was not read", () -> {
                read(next);
                tell(() -> {
                    reading = false;
                    proceed();
                });
            });
        }
    }

    private void read(List<FileEntry> entries) {
        if (entries.isEmpty()) {
            return;
        }
        Set<FileEntry> taken = ask(() ->
                entries.stream().filter(each -> openElsewhere.test(each.path())).collect(Collectors.toSet()));
        List<Consumer<Workspace>> news =
                entries.stream().map(each -> read(each, taken.contains(each))).toList();
        tell(() -> editing.update(workspace -> news.forEach(each -> each.accept(workspace))));
    }

    private Consumer<Workspace> read(FileEntry entry, boolean elsewhere) {
        OpenFile file = entry.file();
        Watch watch = new Watch();
        unreadable.put(file, watch);
        try {
            if (elsewhere) {
                throw new FileProblem(entry.path(), ELSEWHERE);
            }
            watch.accept(entry.path());
            Opened.Read read = Opened.Read.of(entry.path(), entry.seen());
            return workspace -> {
                if (!file.isLoaded()) {
                    disk.set(file, read.file());
                    workspace.fill(file, read.file().document(), read.catalogOrStandard());
                }
            };
        } catch (RuntimeException | OutOfMemoryError failure) {
            String reason = FileThread.explain(failure);
            return workspace -> workspace.fail(file, reason);
        }
    }
}
