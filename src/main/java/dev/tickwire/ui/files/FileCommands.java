package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.Saver.NOT_SAVED;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.ErrorLog;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Handles one window's File actions. */
public final class FileCommands {
    private final Session session;
    private final OpenDocuments documents;
    private final FileThread thread;
    private final Questions questions;
    private final Saver saver;
    private final OutsideChanges outside;
    private final Autosave autosave;

    /** The document's files as last read or written; null while it is untitled. */
    private final AtomicReference<@Nullable DocumentFile> file = new AtomicReference<>();

    public FileCommands(Session session, OpenDocuments documents) {
        this.session = session;
        this.documents = documents;
        thread = new FileThread(session.shell());
        questions = new Questions(session.editing(), session.shell());
        saver = new Saver(session.editing(), session.shell(), file, questions, this::isOpenElsewhere);
        outside = new OutsideChanges(session.editing(), session.shell(), file, questions);
        autosave = new Autosave(session.editing(), session.shell(), file::get);
        session.editing()
                .includeProblems(() -> Optional.ofNullable(file.get())
                        .map(DocumentFile::problems)
                        .orElse(List.of()));
        Exporter exporter = new Exporter(session, thread, questions);

        Actions actions = session.shell().actions();
        var hasDocument = session.editing().vacant().not();
        actions.handle(Action.NEW_LEVEL, () -> create(Level.EMPTY));
        actions.handle(Action.NEW_BLUEPRINT_FILE, () -> create(Blueprint.EMPTY));
        actions.handle(Action.OPEN, () -> questions.filesToOpen().forEach(this::open));
        session.editing().setSaver(this::saveThen);
        actions.handle(Action.SAVE, () -> saveThen(() -> {}), hasDocument);
        actions.handle(
                Action.SAVE_AS,
                () -> Optional.ofNullable(questions.fileToSave()).ifPresent(this::saveAs),
                hasDocument);
        actions.handle(
                Action.REVERT,
                () -> thread.run("The file was not reloaded", outside::revert),
                session.editing().modified().and(session.editing().file().isNotNull()));
        actions.handle(Action.EXPORT, () -> exporter.export(file.get(), false), hasDocument);
        actions.handle(Action.EXPORT_AGAIN, () -> exporter.export(file.get(), true), hasDocument);

        session.editing()
                .onLoad(() -> file.updateAndGet(known -> known != null
                                && known.path().equals(session.editing().file().get())
                        ? known
                        : null));
        thread.repeat("A change on disk was not followed", OutsideChanges.PAUSE, outside::poll);
    }

    /** Opens a file in a vacant window, or brings forward the window that has it. */
    public void open(Path path) {
        String title = "Opening " + path.getFileName();
        Task<Opened> reading = session.shell().tasks().run(title, () -> Opened.read(path), opened -> {
            FileCommands holder = holderOf(opened.file().path());
            if (holder == null) {
                documents.vacant().show(opened);
            } else if (holder.session.shell().window() instanceof Stage stage) {
                stage.toFront();
            }
        });
        reading.setOnFailed(event -> session.shell()
                .notifyError(
                        path.getFileName() + " cannot be opened",
                        reading.getException() instanceof FileProblem problem
                                ? String.valueOf(problem.getMessage())
                                : ErrorLog.record(reading.getException())));
    }

    private void saveThen(Runnable saved) {
        thread.run(NOT_SAVED, () -> {
            if (saver.save()) {
                Platform.runLater(saved);
            }
        });
    }

    /** Saves under another name, in place of whatever has that name, and goes on editing there. */
    public void saveAs(Path target) {
        thread.run(NOT_SAVED, () -> saver.saveAs(target.toAbsolutePath()));
    }

    private boolean isOpenElsewhere(Path path) {
        FileCommands holder = holderOf(path);
        return holder != null && !holder.equals(this);
    }

    /** Asks about unsaved changes; false if the window must stay open. */
    public boolean mayClose() {
        if (!session.editing().modified().get()) {
            return true;
        }
        Document asked = session.editing().document().get();
        boolean agreed = switch (questions.saveBeforeClosing()) {
            case YES ->
                thread.await(NOT_SAVED, saver::save)
                        && (session.editing().document().get().equals(asked) || mayClose());
            case NO -> true;
            case CANCEL -> false;
        };
        if (agreed) {
            autosave.giveUp();
        }
        return agreed;
    }

    /** Offers the work that a crash left behind. */
    public void offerRecovery() {
        thread.run("Unsaved work could not be looked for", new RecoveryOffer(session.shell(), this::recoverSomewhere));
    }

    /** Recovers in the window that has the file open with no changes of its own, or else in a vacant one. */
    private void recoverSomewhere(RecoveryOffer.Work work) {
        FileCommands holder =
                work.opened() == null ? null : holderOf(work.opened().file().path());
        (holder == null || holder.session.editing().modified().get() ? documents.vacant() : holder).recover(work);
    }

    /** Recovered work is an edit of the file as it is now. If that has changed meanwhile, saving asks first. */
    private void recover(RecoveryOffer.Work work) {
        UnsavedWork unsaved = work.unsaved();
        Opened opened = work.opened();
        if (opened == null) {
            session.editing().load(unsaved.document(), null, Catalog.standard());
            session.editing().markSaved(null);
        } else {
            show(opened);
            session.editing().apply("Recover unsaved work", onDisk -> unsaved.document());
            if (!opened.file().fingerprints().equals(unsaved.base())) {
                file.set(opened.file().outdated());
                thread.run(NOT_SAVED, () -> outside.wasToldOf(opened.file().path()));
                session.shell()
                        .notifyWarning(opened.file().path().getFileName()
                                + " has changed since this work was kept. Undo shows it as it is now.");
            }
        }
        autosave.adopt(work.slot());
    }

    private void create(Content content) {
        documents.vacant().session.editing().load(Document.of(content), null, Catalog.standard());
    }

    private void show(Opened opened) {
        Path path = opened.file().path();
        file.set(opened.file());
        session.editing().load(opened.file().document(), path, opened.catalog());
        thread.run("The game's types are not followed", () -> outside.typesWereRead(path));
        List<String> warnings = opened.warnings();
        if (!warnings.isEmpty()) {
            session.shell().notifyError(path.getFileName() + " opened, with a warning", String.join("\n\n", warnings));
        }
    }

    private @Nullable FileCommands holderOf(Path path) {
        return documents.all().stream()
                .filter(other -> other.session.editing().file().get() != null
                        && FileNames.isSameFile(other.session.editing().file().get(), path))
                .findFirst()
                .orElse(null);
    }
}
