package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.files.WindowFiles.Trouble;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/** Follows what other programs do to a window's files and their types files. Its methods are jobs for the {@link FileThread}. */
final class OutsideChanges {
    static final Duration PAUSE = Duration.ofMillis(400);

    private static final ButtonType RELOAD = Questions.risky("Reload");
    private static final ButtonType KEEP = Questions.risky("Keep mine");
    private static final ButtonType LATER = new ButtonType("Decide later", ButtonData.CANCEL_CLOSE);

    private final Editing editing;
    private final WindowFiles disk;
    private final Questions questions;
    private final Map<OpenFile, Watch> documentFiles = new HashMap<>();

    /** By the folder of the files that they apply to. */
    private final Map<Path, Watch> typesFiles = new HashMap<>();

    /** What was saved before a file disappeared, as it does for a while during a checkout. */
    private final Map<OpenFile, Document> lost = new HashMap<>();

    OutsideChanges(Editing editing, WindowFiles disk, Questions questions) {
        this.editing = editing;
        this.disk = disk;
        this.questions = questions;
    }

    void poll(List<FileEntry> all) {
        List<FileEntry> read = all.stream()
                .filter(each -> each.loaded() && (each.inProject() || disk.get(each.file()) != null))
                .toList();
        read.stream()
                .filter(each -> each.role() != OpenFile.Role.PROJECT)
                .collect(Collectors.groupingBy(each -> FileNames.folderOf(each.path())))
                .forEach((folder, files) -> {
                    if (typesWatch(folder)
                            .hasSettledOnAChange(TypesFile.pathFor(files.get(0).path()))) {
                        reloadTypes(files);
                    }
                });
        for (FileEntry entry : read) {
            DocumentFile known = disk.get(entry.file());
            if (known != null
                    && watchOf(entry.file()).hasSettledOnAChange(known.path(), FileNames.layoutOf(known.path()))) {
                disk.report(entry.file(), Trouble.LEVEL, null);
                if (lost.containsKey(entry.file()) || !known.fingerprintsNow().equals(known.fingerprints())) {
                    follow(entry, known);
                }
            }
        }
    }

    /** The types that the level has now were just read, so the file as it is now is no change. */
    void typesWereRead(Path level) {
        typesWatch(FileNames.folderOf(level)).accept(TypesFile.pathFor(level));
    }

    /** The user knows that a document's files have changed, and need not be asked. */
    void wasToldOf(OpenFile file, Path level) {
        watchOf(file).accept(level, FileNames.layoutOf(level));
    }

    void revert(FileEntry entry) {
        DocumentFile known = disk.get(entry.file());
        String title = entry.inProject()
                ? "Revert " + entry.path().getFileName() + " to what is saved?"
                : "Revert to the saved file?";
        if (known != null
                && ask(() -> questions.agrees(title, "Undo brings your changes back.", Dialogs.verb("Revert")))) {
            DocumentFile now = entry.open(known.path());
            disk.set(entry.file(), now);
            tell(() -> editing.replace(entry.file(), now.document()));
        }
    }

    private Watch watchOf(OpenFile file) {
        return documentFiles.computeIfAbsent(file, unused -> new Watch());
    }

    private Watch typesWatch(Path folder) {
        return typesFiles.computeIfAbsent(folder, unused -> new Watch());
    }

    private void follow(FileEntry entry, DocumentFile known) {
        OpenFile file = entry.file();
        Path path = known.path();
        if (!Files.exists(path)) {
            // A checkout may have taken it out of the project too, and then nothing is lost.
            if (ask(() -> editing.files().contains(file))) {
                lost.computeIfAbsent(
                        file, unused -> ask(() -> Objects.requireNonNullElse(file.saved(), known.document())));
                tell(() -> editing.markSaved(file, null));
                disk.report(file, Trouble.LEVEL, path.getFileName() + " was deleted or moved. Save writes it again.");
            }
            return;
        }
        try {
            DocumentFile now = entry.open(path);
            Document before = lost.remove(file);
            tell(() -> take(file, known, now, file.saved() == null ? before : file.saved()));
        } catch (FileProblem unreadable) {
            String news =
                    "The file was changed and cannot be read. The window keeps its version until that is mended. ";
            disk.report(file, Trouble.LEVEL, news + unreadable.getMessage());
        }
    }

    private void take(OpenFile file, DocumentFile known, DocumentFile now, @Nullable Document lastSaved) {
        Project seen = file.content().project();
        Document saved = lastSaved == null ? null : lastSaved.within(seen);
        Document read = now.document().within(seen);
        boolean sameLayout = read.layout().equals(known.document().layout()) || now.layoutProblem() != null;
        Document onDisk = sameLayout && saved != null ? read.withLayout(saved.layout()) : read;
        Document mine = file.document();
        String changed = now.path().getFileName() + " was changed by another program";
        String detail =
                "You have unsaved changes here too.\n\nReload shows the version on disk, and Undo then brings yours back. If you keep yours, the next save replaces the version on disk. If you decide later, saving asks again.";
        ButtonType answer = onDisk.equals(saved) || onDisk.equals(mine)
                ? KEEP
                : mine.equals(saved) ? RELOAD : questions.ask(changed, detail, RELOAD, KEEP, LATER);
        if (answer.equals(RELOAD)) {
            disk.set(file, now);
            editing.replace(file, onDisk);
            questions.shell().notifyStatus("Reloaded, as " + changed);
        } else if (answer.equals(KEEP)) {
            disk.set(file, now);
            editing.markSaved(file, onDisk);
        } else {
            // The files stay as they were known, so that saving asks before it overwrites them.
            disk.report(file, Trouble.LEVEL, changed + ". File › Revert shows that version, and saving asks first.");
        }
    }

    private void reloadTypes(List<FileEntry> ofOneFolder) {
        String trouble = null;
        try {
            Catalog catalog = TypesFile.catalogFor(ofOneFolder.get(0).path());
            tell(() -> editing.update(
                    workspace -> ofOneFolder.forEach(each -> workspace.setCatalog(each.file(), catalog))));
        } catch (FileProblem unusable) {
            trouble = "The types file is ignored until it is mended. " + unusable.getMessage();
        }
        for (FileEntry each : ofOneFolder) {
            disk.report(each.file(), Trouble.TYPES, trouble);
        }
    }
}
