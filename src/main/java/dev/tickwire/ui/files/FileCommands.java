package dev.tickwire.ui.files;

import static dev.tickwire.ui.files.Saver.NOT_SAVED;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Place;
import dev.tickwire.files.DocumentFile;
import dev.tickwire.files.FileNames;
import dev.tickwire.files.FileProblem;
import dev.tickwire.files.ProjectFile;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.files.RecordingFile;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Phrases;
import dev.tickwire.model.ProjectSettings;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Editing;
import dev.tickwire.ui.FrameBudget;
import dev.tickwire.ui.Navigation;
import dev.tickwire.ui.OpenFile;
import dev.tickwire.ui.Selection;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Tasks;
import dev.tickwire.ui.Workspace;
import dev.tickwire.ui.forms.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;

/** Handles one window's File actions. A file is open in one window at most. */
public final class FileCommands {
    private static final int MOST_NAMES = 6;

    private final Editing editing;
    private final Navigation navigation;
    private final Shell shell;
    private final Supplier<Stream<FileCommands>> ofAllWindows;
    private final Supplier<FileCommands> ofVacantWindow;
    private final Runnable furnishVacantWindow;
    private final Consumer<Path> openRecording;
    private final WindowFiles disk;
    private final FileThread thread;
    private final Questions questions;
    private final Saver saver;
    private final OutsideChanges outside;
    private final ProjectReader reader;
    private final Autosave autosave;
    private final Recovery recovery;
    private final Watch projectAbove = new Watch();

    /** What the file thread polls. */
    private volatile List<FileEntry> entries = List.of();

    /**
     * @param ofVacantWindow those of a window that has no document yet, which is opened if there is none
     * @param furnishVacantWindow builds what that window needs to show a document
     * @param openRecording is given a file that turns out to be a recording
     */
    public FileCommands(
            Session session,
            Supplier<Stream<FileCommands>> ofAllWindows,
            Supplier<FileCommands> ofVacantWindow,
            Runnable furnishVacantWindow,
            Consumer<Path> openRecording) {
        this.furnishVacantWindow = furnishVacantWindow;
        this.openRecording = openRecording;
        editing = session.editing();
        navigation = session.navigation();
        shell = session.shell();
        this.ofAllWindows = ofAllWindows;
        this.ofVacantWindow = ofVacantWindow;
        disk = new WindowFiles(editing);
        thread = new FileThread(shell);
        questions = new Questions(editing, shell);
        saver = new Saver(editing, disk, questions, this::isOpenElsewhere);
        outside = new OutsideChanges(editing, disk, questions);
        reader = new ProjectReader(editing, disk, thread, this::isOpenElsewhere);
        autosave = new Autosave(editing, shell, disk);
        recovery = new Recovery(editing, disk, thread, outside, autosave);
        editing.checks()
                .include(file -> Optional.ofNullable(disk.get(file))
                        .map(DocumentFile::problems)
                        .orElse(List.of()));
        editing.setSaver(this::saveThen);
        editing.onUpdate(() -> entries = FileEntry.allOf(editing));
        handleActions(shell.actions(), new Exporter(session, disk, thread, questions));
        thread.repeat("A change on disk was not followed", OutsideChanges.PAUSE, this::poll);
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
        BooleanProperty canRevert = new SimpleBooleanProperty();
        Runnable follow = () -> canRevert.set(toRevert().isModified() && disk.get(toRevert()) != null);
        editing.onUpdate(follow);
        navigation.selection().subscribe(selection -> follow.run());
        actions.handle(Action.REVERT, this::revert, canRevert);
        actions.handle(Action.SET_UP_GIT, () -> GitSetupDialog.open(editing, shell), hasDocument);
        actions.handle(Action.EXPORT, () -> exporter.export(false), hasDocument);
        actions.handle(Action.EXPORT_AGAIN, () -> exporter.export(true), hasDocument);
    }

    /** Says what is wrong with the window's files; empty while nothing is. */
    public ObservableValue<String> troubles() {
        return disk.banner;
    }

    /** Opens a file, with its project if it has one, in a vacant window; or shows it in the window that has it. */
    public void open(Path path) {
        open(path, holder -> {});
    }

    /** The same, and then hands over the commands of the window that has the level. */
    public void open(Path path, Consumer<FileCommands> then) {
        open(path, () -> read(path), then);
    }

    /** Begins to read a file before there is a window, and gives what opens it in one. */
    public static Consumer<FileCommands> readAhead(Path path) {
        FutureTask<Optional<Opened>> reading = new FutureTask<>(() -> read(path));
        Tasks.start(reading);
        return commands ->
                commands.open(path, reading::get, holder -> {}).setOnCancelled(event -> reading.cancel(true));
    }

    /** Empty for a recording. */
    private static Optional<Opened> read(Path path) {
        return RecordingFile.isOne(path) ? Optional.empty() : Optional.of(Opened.read(path));
    }

    @CanIgnoreReturnValue
    private Task<?> open(Path path, Callable<Optional<Opened>> reading, Consumer<FileCommands> then) {
        return shell.tasks()
                .run(
                        "Opening " + path.getFileName(),
                        reading,
                        read -> read.ifPresentOrElse(
                                opened -> bringUpSoon(opened, then),
                                () -> openRecording.accept(FileNames.absolute(path))));
    }

    private void bringUpSoon(Opened opened, Consumer<FileCommands> then) {
        Runnable bringing = () -> then.accept(bringUp(opened));
        if (occupiedWindowFor(opened).isPresent()) {
            bringing.run();
        } else {
            fillVacantWindow(bringing);
        }
    }

    /** Furnishing a window and filling it are both slow, so the user's input gets a turn between them. */
    private void fillVacantWindow(Runnable filling) {
        furnishVacantWindow.run();
        Platform.runLater(() -> {
            FrameBudget.begin();
            filling.run();
        });
    }

    private FileCommands bringUp(Opened opened) {
        boolean isNew = holderOf(opened.path()).isEmpty();
        FileCommands holder = windowFor(opened);
        Optional.ofNullable(opened.asked()).ifPresent(holder::bringForward);
        if (!isNew && holder.shell.window() instanceof Stage stage) {
            stage.toFront();
        }
        return holder;
    }

    private void saveThen(Runnable saved) {
        thread.run(NOT_SAVED, () -> {
            if (saver.save()) {
                Platform.runLater(saved);
            }
        });
    }

    /** Saves under another name, in place of whatever has that name. A file that stands alone is edited there from now on. */
    public void saveAs(Path target) {
        thread.run(NOT_SAVED, () -> saver.saveAs(target.toAbsolutePath()));
    }

    /** The current file, or the project file while its page is on show. */
    private OpenFile toRevert() {
        OpenFile project = editing.projectFile();
        return project != null && navigation.selection().get().equals(Selection.PROJECT)
                ? project
                : editing.current().get();
    }

    private void revert() {
        entries.stream()
                .filter(entry -> entry.file().equals(toRevert()))
                .forEach(entry -> thread.run("The file was not reloaded", () -> outside.revert(entry)));
    }

    /** Asks about unsaved changes; false if the window must stay open. */
    public boolean mayClose() {
        List<OpenFile> unsaved = editing.unsaved();
        if (unsaved.isEmpty()) {
            return true;
        }
        List<Document> asked = documents();
        ButtonType save = Dialogs.verb("Save");
        ButtonType discard = Questions.risky("Don't save");
        OpenFile project = editing.projectFile();
        String title = "Save the changes to " + (project == null ? editing.levelName() : project.name()) + "?";
        List<String> names = unsaved.stream()
                .map(file -> String.valueOf(
                        Optional.ofNullable(file.path()).map(Path::getFileName).orElse(null)))
                .toList();
        String which = project == null ? "They" : "Those to " + Phrases.list(names, MOST_NAMES);
        ButtonType answer = questions.ask(
                title, which + " will be lost if you close without saving.", save, discard, ButtonType.CANCEL);
        boolean saved = answer.equals(save) && thread.await(NOT_SAVED, saver::save);
        boolean agreed = saved ? documents().equals(asked) || mayClose() : answer.equals(discard);
        if (agreed) {
            autosave.giveUp();
        }
        return agreed;
    }

    private List<Document> documents() {
        return editing.files().stream().map(OpenFile::document).toList();
    }

    /** Offers the work that a crash left behind. */
    public void offerRecovery() {
        thread.run("Unsaved work could not be looked for", new RecoveryOffer(shell, this::recoverSomewhere));
    }

    /** Work on a file that stands alone goes to a vacant window if the window that has the file has changes of its own. */
    private void recoverSomewhere(RecoveryOffer.Work work) {
        Opened opened = work.opened();
        if (opened == null) {
            work.parts().forEach(this::recoverUntitled);
            return;
        }
        FileCommands holder = windowFor(opened);
        if (opened.project() == null && holder.editing.anyModified().get()) {
            holder = ofVacantWindow.get();
            holder.show(opened);
        }
        holder.recovery.intoFiles(work.parts(), this::recoverUntitled);
    }

    /** A project's own settings mean nothing without it, and are offered again at the next start. */
    private void recoverUntitled(RecoveryOffer.Part part) {
        if (part.unsaved().document().content() instanceof ProjectSettings) {
            part.slot().close();
        } else {
            ofVacantWindow.get().recovery.untitled(part);
        }
    }

    private void create(Content content) {
        fillVacantWindow(() -> ofVacantWindow.get().editing.load(Document.of(content), null, Catalog.standard()));
    }

    /** The window that has what was opened, which is shown in one if need be. */
    private FileCommands windowFor(Opened opened) {
        FileCommands holder = occupiedWindowFor(opened).orElseGet(ofVacantWindow);
        if (!holder.has(opened.path())) {
            holder.show(opened);
        }
        return holder;
    }

    /** If a project was opened, the window of one of its levels becomes the project's. */
    private Optional<FileCommands> occupiedWindowFor(Opened opened) {
        return holderOf(opened.path())
                .or(() -> ofAllWindows
                        .get()
                        .filter(window -> window.belongsTo(opened))
                        .findFirst());
    }

    private boolean belongsTo(Opened opened) {
        DocumentFile project = opened.project();
        Path own = editing.file().get();
        return project != null
                && own != null
                && editing.recording() == null
                && editing.projectFile() == null
                && editing.content() instanceof Level
                && ProjectFile.at(FileNames.folderOf(project.path()))
                        .holding(ProjectFormat.read(project.content().json()))
                        .listed()
                        .stream()
                        .anyMatch(entry -> entry.refusal() == null
                                && FileNames.absolute(entry.path()).equals(FileNames.absolute(own)));
    }

    /** A window that has one of the project's levels already keeps its edits and its history. */
    private void show(Opened opened) {
        if (editing.vacant().get()) {
            Workspace workspace = new Workspace();
            takeIn(opened, workspace);
            editing.load(
                    workspace,
                    opened.files().isEmpty()
                            ? null
                            : workspace.fileAt(opened.files().get(0).file().path()));
        } else {
            editing.update(workspace -> takeIn(opened, workspace));
        }
    }

    private void takeIn(Opened opened, Workspace workspace) {
        DocumentFile project = opened.project();
        if (project != null) {
            disk.set(workspace.join(project.path(), project.document()), project);
        }
        for (Opened.Read read : opened.files()) {
            Path path = read.file().path();
            OpenFile file = project == null ? workspace.standAlone(path) : workspace.fileAt(path);
            if (file != null && !file.isLoaded() && (project == null || !isOpenElsewhere(path))) {
                disk.set(file, read.file());
                workspace.fill(file, read.file().document(), read.catalogOrStandard());
                if (read.catalog() != null) {
                    thread.run("The game's types are not followed", () -> outside.typesWereRead(path));
                }
            }
        }
    }

    /** One that cannot be read is named on the project's page. */
    private void bringForward(Path path) {
        for (FileEntry entry : entries) {
            OpenFile file = entry.file();
            if (!FileNames.absolute(entry.path()).equals(FileNames.absolute(path))
                    && !FileNames.isSameFile(entry.path(), path)) {
                continue;
            }
            if (file.isLoaded()) {
                editing.show(file);
            } else {
                editing.whenAllAreRead(() -> navigation.reveal(file, new Place.OfLevel()));
            }
        }
    }

    private void poll() {
        List<FileEntry> all = entries;
        outside.poll(all);
        reader.retry(all);
        if (all.size() == 1 && !all.get(0).inProject() && disk.get(all.get(0).file()) != null) {
            lookForProject(all.get(0));
        }
    }

    /** A level that stands alone joins a project as soon as one lists it, as after a checkout or a repair. */
    private void lookForProject(FileEntry alone) {
        Path nearest = FileNames.nearest(alone.path(), ProjectFile.NAME);
        if (!projectAbove.hasSettledOnAChange(
                Objects.requireNonNullElse(nearest, alone.path().resolveSibling(ProjectFile.NAME)))) {
            return;
        }
        String trouble = null;
        try {
            if (ProjectFile.around(alone.path()) != null) {
                Opened opened = Opened.read(alone.path());
                FileThread.tell(() -> {
                    if (belongsTo(opened) && holderOf(opened.path()).isEmpty()) {
                        show(opened);
                    }
                });
            }
        } catch (FileProblem broken) {
            trouble = "The project file is ignored until it is mended. " + broken.getMessage();
        }
        disk.report(alone.file(), WindowFiles.Trouble.PROJECT, trouble);
    }

    private boolean isOpenElsewhere(Path path) {
        return ofAllWindows.get().anyMatch(other -> !equals(other) && other.has(path));
    }

    private Optional<FileCommands> holderOf(Path path) {
        return ofAllWindows.get().filter(other -> other.has(path)).findFirst();
    }

    private boolean has(Path path) {
        return entries.stream().anyMatch(entry -> entry.loaded() && FileNames.isSameFile(entry.path(), path));
    }
}
