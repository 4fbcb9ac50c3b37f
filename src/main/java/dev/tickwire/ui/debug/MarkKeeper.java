package dev.tickwire.ui.debug;

import dev.tickwire.edit.Intent;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.JsonFiles;
import dev.tickwire.files.UserFolders;
import dev.tickwire.json.Records;
import dev.tickwire.model.Content;
import dev.tickwire.sim.timeline.Breakpoint;
import dev.tickwire.sim.timeline.Player;
import dev.tickwire.ui.Daemons;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * Holds a window's {@link Marks}, carries them through renames, and keeps them in the user's folder for the next opening.
 * In a project, a breakpoint on a node belongs to the node's file, and all other marks to the project file, so that they
 * hold in every level.
 */
final class MarkKeeper {
    private static final String FOLDER = "debugging";
    private static final int VERSION = 1;
    private static final long LONGEST_WAIT_ON_CLOSE_SECONDS = 5;

    /** What is kept for one file. */
    private static final class Kept {
        Marks marks = Marks.NONE;

        /** Marks are stored under the names in the file, as the user may close without saving. */
        Intent sinceSaved = Intent.NONE;

        /** Until the file's record has been read, nothing may replace it. */
        boolean reading;

        Map<Path, Marks> stored = Map.of();
    }

    /** Those of the project, with the breakpoints on the current file's nodes. */
    final ObjectProperty<Marks> inView = new SimpleObjectProperty<>(Marks.NONE);

    final BooleanProperty anyBreakpoint = new SimpleBooleanProperty();

    private final Editing editing;
    private final Shell shell;
    private final Player player;
    private final ExecutorService disk = Daemons.single("tickwire-marks");
    private final Map<OpenFile, Kept> byFile = new LinkedHashMap<>();
    private List<Object> armed = List.of();

    MarkKeeper(Editing editing, Shell shell, Player player) {
        this.editing = editing;
        this.shell = shell;
        this.player = player;
        shell.onClose(this::close);
        editing.onAnyChange(this::follow);
        editing.onUpdate(this::publish);
    }

    void change(UnaryOperator<Marks> change) {
        Marks changed = change.apply(inView.get());
        OpenFile project = editing.projectFile();
        keptFor(editing.current().get()).marks = project == null ? changed : changed.onNodes();
        if (project != null) {
            keptFor(project).marks = changed.without(each -> each.kind() == Breakpoint.Kind.NODE);
        }
        publish();
    }

    void clearBreakpoints() {
        byFile.values().forEach(kept -> kept.marks = kept.marks.without(each -> true));
        publish();
    }

    private Kept keptFor(OpenFile file) {
        return byFile.computeIfAbsent(file, this::restore);
    }

    private Kept restore(OpenFile file) {
        Kept kept = new Kept();
        Content opened = file.content();
        Path path = file.path();
        kept.reading = path != null;
        if (path != null) {
            disk.execute(() -> {
                Marks stored = read(path);
                Platform.runLater(() -> {
                    kept.stored = Map.of(path, stored);
                    kept.marks = stored.fittedTo(opened).after(kept.sinceSaved).plus(kept.marks);
                    kept.reading = false;
                    publish();
                });
            });
        }
        return kept;
    }

    private void follow(Editing.Change change) {
        if (!change.intent().equals(Intent.NONE)) {
            Stream.of(change.file(), editing.projectFile())
                    .filter(Objects::nonNull)
                    .distinct()
                    .map(this::keptFor)
                    .forEach(kept -> {
                        kept.sinceSaved = kept.sinceSaved.then(change.intent());
                        kept.marks = kept.marks.after(change.intent());
                    });
        }
    }

    private void publish() {
        if (disk.isShutdown()) {
            return;
        }
        List<OpenFile> files =
                editing.files().stream().filter(OpenFile::isLoaded).toList();
        byFile.keySet().retainAll(Set.copyOf(files));
        List<Breakpoint> everywhere = new ArrayList<>();
        Map<String, List<Breakpoint>> ofLevels = new HashMap<>();
        OpenFile project = editing.projectFile();
        for (OpenFile file : files) {
            Kept kept = keptFor(file);
            store(file, kept);
            if (project == null || file.role() != OpenFile.Role.LEVEL) {
                everywhere.addAll(kept.marks.breakpoints());
            } else if (!kept.marks.breakpoints().isEmpty()) {
                ofLevels.put(file.name(), kept.marks.breakpoints());
            }
        }
        if (!armed.equals(List.of(everywhere, ofLevels))) {
            armed = List.of(everywhere, ofLevels);
            player.setBreakpoints(everywhere, ofLevels);
        }
        anyBreakpoint.set(!everywhere.isEmpty() || !ofLevels.isEmpty());
        Marks own = keptFor(editing.current().get()).marks;
        Marks shown = project == null ? own : keptFor(project).marks.plus(own.onNodes());
        if (!shown.equals(inView.get())) {
            inView.set(shown);
        }
    }

    private void store(OpenFile file, Kept kept) {
        Path path = file.path();
        if (path == null || kept.reading) {
            return;
        }
        if (file.role() == OpenFile.Role.PROJECT ? !editing.anyModified().get() : !file.isModified()) {
            kept.sinceSaved = Intent.NONE;
        }
        Marks asSaved = kept.marks.after(kept.sinceSaved.reversed());
        if (!asSaved.equals(kept.stored.get(path))) {
            kept.stored = Map.of(path, asSaved);
            disk.execute(() -> write(path, asSaved));
        }
    }

    private static Marks read(Path file) {
        try {
            return JsonFiles.read(
                    UserFolders.recordOf(FOLDER, file), json -> Records.readFile(json, Marks.class, VERSION));
        } catch (FileProblem noneOrUnusable) {
            return Marks.NONE;
        }
    }

    private void write(Path file, Marks kept) {
        try {
            if (!kept.equals(read(file))) {
                JsonFiles.write(UserFolders.recordOf(FOLDER, file), Records.writeFile(kept, VERSION));
            }
        } catch (FileProblem problem) {
            Platform.runLater(() ->
                    shell.notifyWarning("Breakpoints and watches will not be remembered. " + problem.getMessage()));
        }
    }

    private void close() {
        Daemons.finish(disk, LONGEST_WAIT_ON_CLOSE_SECONDS);
    }
}
