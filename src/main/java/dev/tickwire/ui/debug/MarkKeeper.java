package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.json.Records;
import dev.tickwire.model.Content;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;

/** Carries a window's {@link Marks} through renames, and keeps them in the user's folder for the level's next opening. */
final class MarkKeeper {
    private static final String FOLDER = "debugging";
    private static final int VERSION = 1;
    private static final long LONGEST_WAIT_ON_CLOSE_SECONDS = 5;

    private final Editing editing;
    private final Shell shell;
    private final ObjectProperty<Marks> marks;
    private final ExecutorService disk = Daemons.single("tickwire-marks");

    /** Marks are kept under the names in the level's file, as the user may close without saving. */
    private Intent sinceSaved = Intent.NONE;

    /** Until the level's record has been read, nothing may replace it. */
    private boolean reading;

    MarkKeeper(Editing editing, Shell shell, ObjectProperty<Marks> marks) {
        this.editing = editing;
        this.shell = shell;
        this.marks = marks;
        editing.onLoad(this::restore);
        shell.onClose(this::close);
        editing.onChange(change -> follow(change.intent()));
        // Later, when the loading of another level is through and cannot take these marks along.
        Stream.of(editing.modified(), editing.file(), marks)
                .forEach(source -> source.subscribe(() -> Platform.runLater(this::keep)));
    }

    private void restore() {
        Content opened = editing.content();
        Path level = editing.file().get();
        sinceSaved = Intent.NONE;
        reading = level != null;
        marks.set(Marks.NONE);
        if (level != null) {
            disk.execute(() -> {
                Marks stored = read(level).fittedTo(opened);
                Platform.runLater(() -> adopt(level, stored));
            });
        }
    }

    private void adopt(Path level, Marks stored) {
        if (level.equals(editing.file().get())) {
            marks.set(stored.after(sinceSaved).plus(marks.get()));
        }
        reading = false;
        keep();
    }

    private void follow(Intent intent) {
        if (!intent.equals(Intent.NONE)) {
            sinceSaved = sinceSaved.then(intent);
            marks.set(marks.get().after(intent));
        }
    }

    private void keep() {
        Path level = editing.file().get();
        if (level == null || reading || disk.isShutdown()) {
            return;
        }
        if (!editing.modified().get()) {
            sinceSaved = Intent.NONE;
        }
        Marks asSaved = marks.get().after(sinceSaved.reversed());
        disk.execute(() -> write(level, asSaved));
    }

    private static Marks read(Path level) {
        try {
            return JsonFiles.read(
                    UserFolders.recordOf(FOLDER, level), json -> Records.readFile(json, Marks.class, VERSION));
        } catch (FileProblem noneOrUnusable) {
            return Marks.NONE;
        }
    }

    private void write(Path level, Marks kept) {
        Path record = UserFolders.recordOf(FOLDER, level);
        try {
            if (!kept.equals(read(level))) {
                JsonFiles.write(record, Records.writeFile(kept, VERSION));
            }
        } catch (FileProblem problem) {
            Platform.runLater(() ->
                    shell.notifyWarning("Breakpoints and watches will not be remembered. " + problem.getMessage()));
        }
    }

    private void close() {
        keep();
        Daemons.finish(disk, LONGEST_WAIT_ON_CLOSE_SECONDS);
    }
}
