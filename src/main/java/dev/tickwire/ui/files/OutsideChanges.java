package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.FileThread.ask;
import static dev.tickwire.ui.files.FileThread.tell;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.TypesFile;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows what other programs do to the document's files and its types file. It polls, because watch services miss
 * changes on network drives and behind links. Its methods are jobs for the {@link FileThread}.
 */
final class OutsideChanges {
    static final Duration PAUSE = Duration.ofMillis(400);

    private final Editing editing;
    private final Shell shell;
    private final AtomicReference<@Nullable DocumentFile> current;
    private final Questions questions;
    private final Watch documentFiles = new Watch();
    private final Watch typesFile = new Watch();

    /** What was saved before the file disappeared, as it does for a while during a checkout. */
    private @Nullable Document lost;

    OutsideChanges(Editing editing, Shell shell, AtomicReference<@Nullable DocumentFile> current, Questions questions) {
        this.editing = editing;
        this.shell = shell;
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
        if (documentFiles.hasSettledOnAChange(file.path(), FileNames.layoutOf(file.path()))
                && (lost != null || !file.fingerprintsNow().equals(file.fingerprints()))) {
            follow(file);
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
        if (file != null && ask(questions::revert)) {
            DocumentFile now = DocumentFile.open(file.path());
            current.set(now);
            tell(() -> editing.replace(now.document()));
        }
    }

    private void follow(DocumentFile known) {
        Path path = known.path();
        if (!Files.exists(path)) {
            lost = lost != null ? lost : ask(editing::saved);
            tell(() -> {
                editing.markSaved(null);
                shell.notifyWarning(path.getFileName() + " was deleted or moved. Save writes it again.");
            });
            return;
        }
        DocumentFile now;
        try {
            now = DocumentFile.open(path);
        } catch (FileProblem unreadable) {
            tell(
                    () -> shell.notifyError(
                            path.getFileName() + " was changed and cannot be read",
                            unreadable.getMessage()
                                    + "\n\nThe window keeps the version that it has, and follows the file again once it is mended."));
            return;
        }
        Document before = lost;
        lost = null;
        tell(() -> take(known, now, editing.saved() == null ? before : editing.saved()));
    }

    private void take(DocumentFile known, DocumentFile now, @Nullable Document saved) {
        boolean sameLayout = now.document().layout().equals(known.document().layout()) || now.layoutProblem() != null;
        Document onDisk = sameLayout && saved != null ? now.document().withLayout(saved.layout()) : now.document();
        Document mine = editing.document().get();
        Questions.Answer reload = onDisk.equals(saved) || onDisk.equals(mine)
                ? Questions.Answer.NO
                : mine.equals(saved) ? Questions.Answer.YES : questions.reloadOverEdits(now.path());
        // Without an answer the files stay unseen, so that saving asks before it overwrites them.
        current.set(reload == Questions.Answer.CANCEL ? known : now);
        if (reload == Questions.Answer.YES) {
            editing.replace(onDisk);
            shell.notifyStatus("Reloaded " + now.path().getFileName() + ", which another program changed");
        } else if (reload == Questions.Answer.NO) {
            editing.markSaved(onDisk);
        }
        if (now.layoutProblem() != null) {
            shell.notifyWarning(Opened.aboutLayout(now.layoutProblem()));
        }
    }

    private void reloadTypes(Path level) {
        try {
            Catalog catalog = TypesFile.catalogFor(level);
            tell(() -> editing.catalog().set(catalog));
        } catch (FileProblem unusable) {
            tell(() -> shell.notifyWarning("The game's types stay as they were. " + unusable.getMessage()));
        }
    }

    /** Tells of a change once it has lasted from one poll to the next, so that a file is not read while it is being written. */
    private static final class Watch {
        private List<String> reported = List.of();
        private List<String> previous = List.of();

        boolean hasSettledOnAChange(Path... files) {
            List<String> now = stamps(files);
            boolean settled = now.equals(previous) && !now.equals(reported);
            previous = now;
            reported = settled ? now : reported;
            return settled;
        }

        void accept(Path... files) {
            reported = stamps(files);
        }

        private static List<String> stamps(Path... files) {
            return Stream.of(files).map(Watch::stamp).toList();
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
