package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.files.WindowFile.Trouble;
import dev.tickwire.ui.forms.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import org.jspecify.annotations.Nullable;

/**
 * Follows what other programs do to the document's files and its types file. It polls, because watch services miss
 * changes on network drives and behind links. Its methods are jobs for the {@link FileThread}.
 */
final class OutsideChanges {
    static final Duration PAUSE = Duration.ofMillis(400);

    private static final ButtonType RELOAD = Questions.risky("Reload");
    private static final ButtonType KEEP = Questions.risky("Keep mine");
    private static final ButtonType LATER = new ButtonType("Decide later", ButtonData.CANCEL_CLOSE);

    private final Editing editing;
    private final WindowFile current;
    private final Questions questions;
    private final Watch documentFiles = new Watch();
    private final Watch typesFile = new Watch();

    /** What was saved before the file disappeared, as it does for a while during a checkout. */
    private @Nullable Document lost;

    OutsideChanges(Editing editing, WindowFile current, Questions questions) {
        this.editing = editing;
        this.current = current;
        this.questions = questions;
    }

    void poll() {
        DocumentFile file = current.get();
        if (file == null) {
            return;
        }
        if (typesFile.hasSettledOnAChange(TypesFile.pathFor(file.path()))) {
            reloadTypes(file.path());
        }
        if (documentFiles.hasSettledOnAChange(file.path(), FileNames.layoutOf(file.path()))) {
            current.report(Trouble.LEVEL, null);
            if (lost != null || !file.fingerprintsNow().equals(file.fingerprints())) {
                follow(file);
            }
        }
    }

    /** The types that the session has now were just read, so the file as it is now is no change. */
    void typesWereRead(Path level) {
        typesFile.accept(TypesFile.pathFor(level));
    }

    /** The user knows that the document's files have changed, and need not be asked. */
    void wasToldOf(Path level) {
        documentFiles.accept(level, FileNames.layoutOf(level));
    }

    void revert() {
        DocumentFile file = current.get();
        if (file != null
                && ask(() -> questions.agrees(
                        "Revert to the saved file?", "Undo brings your changes back.", Dialogs.verb("Revert")))) {
            DocumentFile now = DocumentFile.open(file.path());
            current.set(now);
            tell(() -> editing.replace(now.document()));
        }
    }

    private void follow(DocumentFile known) {
        Path path = known.path();
        if (!Files.exists(path)) {
            lost = lost != null ? lost : ask(editing::saved);
            tell(() -> editing.markSaved(null));
            current.report(Trouble.LEVEL, path.getFileName() + " was deleted or moved. Save writes it again.");
            return;
        }
        try {
            DocumentFile now = DocumentFile.open(path);
            tell(() -> take(known, now, editing.saved() == null ? lost : editing.saved()));
            lost = null;
        } catch (FileProblem unreadable) {
            String news =
                    "The file was changed and cannot be read. The window keeps its version until that is mended. ";
            current.report(Trouble.LEVEL, news + unreadable.getMessage());
        }
    }

    private void take(DocumentFile known, DocumentFile now, @Nullable Document saved) {
        boolean sameLayout = now.document().layout().equals(known.document().layout()) || now.layoutProblem() != null;
        Document onDisk = sameLayout && saved != null ? now.document().withLayout(saved.layout()) : now.document();
        Document mine = editing.document().get();
        String changed = now.path().getFileName() + " was changed by another program";
        String detail =
                "You have unsaved changes here too.\n\nReload shows the version on disk, and Undo then brings yours back. If you keep yours, the next save replaces the version on disk. If you decide later, saving asks again.";
        ButtonType answer = onDisk.equals(saved) || onDisk.equals(mine)
                ? KEEP
                : mine.equals(saved) ? RELOAD : questions.ask(changed, detail, RELOAD, KEEP, LATER);
        if (answer.equals(RELOAD)) {
            current.set(now);
            editing.replace(onDisk);
            questions.shell().notifyStatus("Reloaded, as " + changed);
        } else if (answer.equals(KEEP)) {
            current.set(now);
            editing.markSaved(onDisk);
        } else {
            // The files stay as they were known, so that saving asks before it overwrites them.
            current.report(Trouble.LEVEL, changed + ". File › Revert shows that version, and saving asks first.");
        }
    }

    private void reloadTypes(Path level) {
        try {
            Catalog catalog = TypesFile.catalogFor(level);
            tell(() -> editing.catalog().set(catalog));
            current.report(Trouble.TYPES, null);
        } catch (FileProblem unusable) {
            current.report(Trouble.TYPES, "The types file is ignored until it is mended. " + unusable.getMessage());
        }
    }

    /** Tells of a change once it has lasted from one poll to the next, so that a file is not read while it is being written. */
    private static final class Watch {
        private List<String> reported = List.of();
        private List<String> previous = List.of();

        boolean hasSettledOnAChange(Path... files) {
            List<String> now = Stream.of(files).map(Watch::stamp).toList();
            boolean settled = now.equals(previous) && !now.equals(reported);
            previous = now;
            reported = settled ? now : reported;
            return settled;
        }

        void accept(Path... files) {
            reported = Stream.of(files).map(Watch::stamp).toList();
        }

        private static String stamp(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return file + " " + attributes.lastModifiedTime() + " " + attributes.size() + " "
                        + attributes.fileKey();
            } catch (IOException absent) {
                return "";
            }
        }
    }
}
