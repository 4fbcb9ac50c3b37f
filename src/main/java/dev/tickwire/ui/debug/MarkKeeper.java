package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.model.Content;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Carries a window's {@link Marks} through renames, and keeps them in the user's folder for the level's next opening. */
final class MarkKeeper {
    private static final String FOLDER = "debugging";
    private static final long LONGEST_WAIT_ON_CLOSE_SECONDS = 5;

    private final Editing editing;
    private final Shell shell;
    private final BreakpointList breakpoints;
    private final WatchList watches;
    private final ExecutorService disk = Executors.newSingleThreadExecutor(Daemons.named("tickwire-marks"));

    /** Marks are kept under the names in the level's file, as the user may close without saving. */
    private Intent sinceSaved = Intent.NONE;

    /** Until the level's record has been read, nothing may replace it. */
    private boolean reading;

    private Map.@Nullable Entry<Path, Marks> onDisk;

    MarkKeeper(Editing editing, Shell shell, BreakpointList breakpoints, WatchList watches) {
        this.editing = editing;
        this.shell = shell;
        this.breakpoints = breakpoints;
        this.watches = watches;
        editing.onLoad(this::restore);
        shell.onClose(this::close);
        editing.onChange(change -> follow(change.intent()));
        // Later, when the loading of another level is through and cannot take these marks along.
        Stream.of(editing.modified(), editing.file(), breakpoints.all(), watches.all())
                .forEach(source -> source.subscribe(() -> Platform.runLater(this::keep)));
    }

    private Marks marks() {
        return new Marks(breakpoints.all().get(), watches.all().get());
    }

    private void show(Marks marks) {
        breakpoints.setAll(marks.breakpoints());
        watches.setAll(marks.watches());
    }

    private void restore() {
        Content opened = editing.content();
        Path level = editing.file().get();
        sinceSaved = Intent.NONE;
        reading = level != null;
        show(Marks.NONE);
        if (level != null) {
            disk.execute(() -> {
                Marks stored = read(level).fittedTo(opened);
                Platform.runLater(() -> adopt(level, stored));
            });
        }
    }

    private void adopt(Path level, Marks stored) {
        if (level.equals(editing.file().get())) {
            Marks setMeanwhile = marks();
            show(stored.after(sinceSaved));
            setMeanwhile.breakpoints().forEach(breakpoints::put);
            setMeanwhile.watches().forEach(watches::add);
            onDisk = Map.entry(level, stored);
        }
        reading = false;
        keep();
    }

    private void follow(Intent intent) {
        if (!intent.equals(Intent.NONE)) {
            sinceSaved = sinceSaved.then(intent);
            show(marks().after(intent));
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
        Marks asSaved = marks().after(sinceSaved.reversed());
        if (!Map.entry(level, asSaved).equals(onDisk)) {
            onDisk = Map.entry(level, asSaved);
            disk.execute(() -> write(level, asSaved));
        }
    }

    private static Marks read(Path level) {
        try {
            return JsonFiles.read(UserFolders.recordOf(FOLDER, level), Marks::of);
        } catch (FileProblem noneOrUnusable) {
            return Marks.NONE;
        }
    }

    private void write(Path level, Marks marks) {
        Path record = UserFolders.recordOf(FOLDER, level);
        try {
            if (!marks.equals(Marks.NONE) || Files.exists(record)) {
                JsonFiles.write(record, marks.toJson());
            }
        } catch (FileProblem problem) {
            Platform.runLater(() ->
                    shell.notifyWarning("Breakpoints and watches will not be remembered. " + problem.getMessage()));
        }
    }

    private void close() {
        keep();
        disk.shutdown();
        try {
            disk.awaitTermination(LONGEST_WAIT_ON_CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException quitting) {
            Thread.currentThread().interrupt();
        }
    }
}
