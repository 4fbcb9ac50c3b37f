package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.Saver.NOT_SAVED;

import dev.tickwire.edit.Document;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.UnsavedWork;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Banner;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;

/** Handles one window's File actions. */
public final class FileCommands {
    private final Editing editing;
    private final Shell shell;
    private final Supplier<Stream<FileCommands>> ofAllWindows;
    private final Supplier<FileCommands> ofVacantWindow;
    private final WindowFile file = new WindowFile();
    private final FileThread thread;
    private final Questions questions;
    private final Saver saver;
    private final OutsideChanges outside;
    private final Autosave autosave;

    /** @param ofVacantWindow those of a window that has no document yet, which is opened if there is none */
    public FileCommands(
            Session session, Supplier<Stream<FileCommands>> ofAllWindows, Supplier<FileCommands> ofVacantWindow) {
        editing = session.editing();
        shell = session.shell();
        this.ofAllWindows = ofAllWindows;
        this.ofVacantWindow = ofVacantWindow;
        thread = new FileThread(shell);
        questions = new Questions(editing, shell);
        saver = new Saver(
                editing, file, questions, path -> !equals(holderOf(path).orElse(this)));
        outside = new OutsideChanges(editing, file, questions);
        autosave = new Autosave(editing, shell, file);
        editing.includeProblems(() ->
                Optional.ofNullable(file.get()).map(DocumentFile::problems).orElse(List.of()));
        editing.setSaver(this::saveThen);
        editing.onLoad(() -> file.forgetUnless(editing.file().get()));
        handleActions(shell.actions(), new Exporter(session, thread, questions));
        thread.repeat("A change on disk was not followed", OutsideChanges.PAUSE, outside::poll);
    }

    private void handleActions(Actions actions, Exporter exporter) {
        var hasDocument = editing.vacant().not();
        actions.handle(Action.NEW_LEVEL, () -> create(Level.EMPTY));
        actions.handle(Action.NEW_BLUEPRINT_FILE, () -> create(Blueprint.EMPTY));
        actions.handle(Action.OPEN, () -> questions.filesToOpen().forEach(this::open));
        actions.handle(Action.SAVE, () -> saveThen(() -> {}), hasDocument);
        actions.handle(
                Action.SAVE_AS,
                () -> Optional.ofNullable(questions.fileToSave()).ifPresent(this::saveAs),
                hasDocument);
        actions.handle(
                Action.REVERT,
                () -> thread.run("The file was not reloaded", outside::revert),
                editing.modified().and(editing.file().isNotNull()));
        actions.handle(Action.EXPORT, () -> exporter.export(file.get(), false), hasDocument);
        actions.handle(Action.EXPORT_AGAIN, () -> exporter.export(file.get(), true), hasDocument);
    }

    /** Says what is wrong with the document's files. The window's panels go inside it. */
    public Banner banner() {
        return file.banner;
    }

    /** Opens a file in a vacant window, or brings forward the window that has it. */
    public void open(Path path) {
        shell.tasks().run("Opening " + path.getFileName(), () -> Opened.read(path), opened -> {
            FileCommands holder = holderOf(opened.file().path()).orElse(null);
            if (holder == null) {
                ofVacantWindow.get().show(opened);
            } else if (holder.shell.window() instanceof Stage stage) {
                stage.toFront();
            }
        });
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

    /** Asks about unsaved changes; false if the window must stay open. */
    public boolean mayClose() {
        if (!editing.modified().get()) {
            return true;
        }
        Document asked = editing.document().get();
        ButtonType save = Dialogs.verb("Save");
        ButtonType discard = Questions.risky("Don't save");
        String title = "Save the changes to " + editing.levelName() + "?";
        ButtonType answer = questions.ask(
                title, "They will be lost if you close without saving.", save, discard, ButtonType.CANCEL);
        boolean saved = answer.equals(save) && thread.await(NOT_SAVED, saver::save);
        boolean agreed = saved ? editing.document().get().equals(asked) || mayClose() : answer.equals(discard);
        if (agreed) {
            autosave.giveUp();
        }
        return agreed;
    }

    /** Offers the work that a crash left behind. */
    public void offerRecovery() {
        thread.run("Unsaved work could not be looked for", new RecoveryOffer(shell, this::recoverSomewhere));
    }

    /** Recovers in the window that has the file open with no changes of its own, or else in a vacant one. */
    private void recoverSomewhere(RecoveryOffer.Work work) {
        Optional.ofNullable(work.opened())
                .flatMap(opened -> holderOf(opened.file().path()))
                .filter(holder -> !holder.editing.modified().get())
                .orElseGet(ofVacantWindow)
                .recover(work);
    }

    /** Recovered work is an edit of the file as it is now. If that has changed meanwhile, saving asks first. */
    private void recover(RecoveryOffer.Work work) {
        UnsavedWork unsaved = work.unsaved();
        Opened opened = work.opened();
        if (opened == null) {
            editing.load(unsaved.document(), null, Catalog.standard());
            editing.markSaved(null);
        } else {
            show(opened);
            editing.apply("Recover unsaved work", onDisk -> unsaved.document());
            if (!opened.file().fingerprints().equals(unsaved.base())) {
                file.set(opened.file().outdated());
                thread.run(NOT_SAVED, () -> outside.wasToldOf(opened.file().path()));
                file.report(
                        WindowFile.Trouble.LEVEL,
                        "The file has changed since this work was kept. Undo shows it as it is now.");
            }
        }
        autosave.adopt(work.slot());
    }

    private void create(Content content) {
        ofVacantWindow.get().editing.load(Document.of(content), null, Catalog.standard());
    }

    private void show(Opened opened) {
        Path path = opened.file().path();
        file.set(opened.file());
        editing.load(
                opened.file().document(), path, Objects.requireNonNullElseGet(opened.catalog(), Catalog::standard));
        if (opened.catalog() != null) {
            thread.run("The game's types are not followed", () -> outside.typesWereRead(path));
        }
    }

    /** A file is open in one window at most. */
    private Optional<FileCommands> holderOf(Path path) {
        return ofAllWindows
                .get()
                .filter(other -> other.editing.file().get() != null
                        && FileNames.isSameFile(other.editing.file().get(), path))
                .findFirst();
    }
}
