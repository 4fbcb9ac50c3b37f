package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.EntityMoves;
import dev.tickwire.edit.History;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.Revision;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.ProjectFormat;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.model.Project;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * The documents of one window, with their one {@link History}. One of them is current: {@link #document} and all else
 * that names no file is about that one. It belongs to the UI thread.
 */
@SuppressWarnings("ReferenceEquality") // Identity tells at no cost that nothing has changed.
public final class Editing {
    /**
     * How a file's document came to be as it is now.
     *
     * @param retraced whether by Undo or Redo
     */
    public record Change(OpenFile file, Content before, Intent intent, boolean retraced) {}

    private final Shell shell;
    private Workspace workspace = Workspace.of(Document.of(Level.EMPTY), null, Catalog.standard());
    private final ReadOnlyObjectWrapper<OpenFile> current = new ReadOnlyObjectWrapper<>(workspace.first());
    private final ReadOnlyObjectWrapper<OpenFile> played = new ReadOnlyObjectWrapper<>(current.get());
    private final ReadOnlyObjectWrapper<Document> document =
            new ReadOnlyObjectWrapper<>(current.get().document());
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper anyModified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper vacant = new ReadOnlyBooleanWrapper(true);
    private final BooleanProperty canUndo = new SimpleBooleanProperty();
    private final BooleanProperty canRedo = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final ObjectProperty<Catalog> catalog =
            new SimpleObjectProperty<>(current.get().catalog());
    private final BackgroundEdits backgroundEdits;
    private final Checks checks = new Checks(this);
    private final List<Consumer<Change>> changeListeners = new ArrayList<>();
    private final List<Consumer<Change>> anyChangeListeners = new ArrayList<>();
    private final List<Consumer<Revision>> retraceListeners = new ArrayList<>();
    private final List<Runnable> loadListeners = new ArrayList<>();
    private final List<Runnable> leaveListeners = new ArrayList<>();
    private final List<Runnable> switchListeners = new ArrayList<>();
    private final List<Runnable> updateListeners = new ArrayList<>();
    private final List<Runnable> programListeners = new ArrayList<>();
    private final List<Runnable> waitingForFiles = new ArrayList<>();
    private Consumer<Runnable> saver = saved -> {};
    private Change change = new Change(current.get(), content(), Intent.NONE, false);
    private Programs programs = Programs.of(workspace);
    private @Nullable Graph graph;

    Editing(Shell shell) {
        this.shell = shell;
        backgroundEdits = new BackgroundEdits(this, shell);
        shell.actions().handle(Action.UNDO, this::undo, canUndo.or(backgroundEdits.busy()));
        shell.actions().handle(Action.REDO, this::redo, canRedo);
        document.subscribe(() -> List.copyOf(changeListeners).forEach(listener -> listener.accept(change)));
        catalog.subscribe((old, now) -> {
            if (now != current.get().catalog()) {
                update(files -> files.setCatalog(current.get(), now));
            }
        });
        file.subscribe((old, now) -> {
            if (now != null && !now.equals(current.get().path())) {
                update(files -> files.setPath(current.get(), now));
            }
        });
    }

    /** The project file if there is one, the levels, then the libraries. */
    public List<OpenFile> files() {
        return workspace.files();
    }

    /** Null in the window of a file that stands alone. */
    public @Nullable OpenFile projectFile() {
        return workspace.projectFile();
    }

    /** The recording whose levels these are; null if they are the user's own. Their paths then lead into that file, where nothing can be written. */
    public @Nullable Path recording() {
        return workspace.recording;
    }

    /** What the project file holds now; empty without one. */
    public ProjectFormat projectFormat() {
        return workspace.format();
    }

    public @Nullable OpenFile fileAt(Path path) {
        return workspace.fileAt(path);
    }

    public @Nullable OpenFile levelNamed(String name) {
        return files().stream()
                .filter(each ->
                        each.role() == OpenFile.Role.LEVEL && each.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The file with the blueprint that {@code from} means by a name: itself, unless only a library has one. */
    public OpenFile holderOf(OpenFile from, String blueprint) {
        return Stream.concat(Stream.of(from), files().stream().filter(each -> each.role() == OpenFile.Role.LIBRARY))
                .filter(each -> each.content().blueprint(blueprint) != null)
                .findFirst()
                .orElse(from);
    }

    /** The file that the panels show. It is the project file only while no other could be read. */
    public ReadOnlyObjectProperty<OpenFile> current() {
        return current.getReadOnlyProperty();
    }

    /** The level that the run belongs to: the current file, or while that is a library, the level that was. */
    public ReadOnlyObjectProperty<OpenFile> played() {
        return played.getReadOnlyProperty();
    }

    /** Makes a level or library current, if it has been read. */
    public void show(OpenFile wanted) {
        if (wanted != current.get() && wanted.isLoaded() && wanted != projectFile() && files().contains(wanted)) {
            shell.actions().commitTyping();
            switchTo(wanted);
        }
    }

    /**
     * Shows a level, unless a library is current: then it only becomes the one that is played. A run does not take the
     * current file away from under a dialog, whose answer is about that file.
     */
    public void play(OpenFile level) {
        if (current.get().role() != OpenFile.Role.LIBRARY) {
            if (!Platform.isNestedLoopRunning()) {
                show(level);
            }
        } else if (level.isLoaded()) {
            played.set(level);
        }
    }

    /** Every level as it is now, for a run on any thread. */
    public Programs programs() {
        return programs;
    }

    public ReadOnlyObjectProperty<Document> document() {
        return document.getReadOnlyProperty();
    }

    public Level level() {
        return content().asLevel();
    }

    public Content content() {
        return document().get().content();
    }

    /**
     * The way to change the document: one undo step, called {@code label}.
     *
     * @return false if the edit was refused, which the user is told
     */
    public boolean apply(String label, Edit edit) {
        return apply(current.get(), label, edit);
    }

    public boolean apply(OpenFile edited, String label, Edit edit) {
        return applyAcross(label, Map.of(edited, edit));
    }

    /** One undo step in several files, each edit seeing the project as it was. If one is refused, none is made. */
    public boolean applyAcross(String label, Map<OpenFile, ? extends Edit> edits) {
        try {
            return take(base().step(label, edits));
        } catch (EditRefused refused) {
            shell.notifyFailure(label, refused);
            return false;
        }
    }

    /**
     * Like {@link #apply}, for an edit that may take long. A quick one is applied before this returns. A slow one goes on
     * in the status bar, where it can be cancelled, and is worked out anew if the document changes meanwhile.
     *
     * @param edit runs on another thread, so it must not read the state of a panel
     * @param applied runs unless the edit is refused or cancelled
     */
    public void applyInBackground(String label, Edit edit, Runnable applied) {
        applyInBackground(label, document -> edit, same -> applied.run());
    }

    /** The same for an edit that is slow to make too, or that knows something for {@code applied}, such as what is new. */
    public <E extends Edit> void applyInBackground(String label, Function<Document, E> plan, Consumer<E> applied) {
        OpenFile edited = current.get();
        backgroundEdits.<E>apply(
                label,
                documents -> Map.of(edited, plan.apply(documents.get(edited))),
                edits -> applied.accept(edits.get(edited)));
    }

    /** The same across files. It waits until all are read, and {@code plan} is given those that could be, in their order. */
    public void applyAcrossInBackground(
            String label, Function<Map<OpenFile, Document>, Map<OpenFile, Edit>> plan, Runnable applied) {
        whenAllAreRead(() -> backgroundEdits.apply(label, plan, edits -> applied.run()));
    }

    /** Whether a slow edit is being worked out. */
    public ReadOnlyBooleanProperty busy() {
        return backgroundEdits.busy();
    }

    /** Makes an undo step of a change to a file that is no document, which has just been written. */
    public void remember(String label, History.Effect effect) {
        take(new History.Step<>(label, Map.of(), effect));
    }

    /** See {@link History#settle}: no undo step and no modification. */
    public void settle(Edit edit) {
        workspace.history.settle(current.get(), Workspace.seeing(document.get(), edit));
        publish(List.of());
    }

    /** Takes back the latest edit, which may be one that is still being worked out. */
    public void undo() {
        if (backgroundEdits.busy().get()) {
            backgroundEdits.cancel();
        } else {
            travel("Undid", workspace.history.touchedBy(true), workspace.history::undo);
        }
    }

    public void redo() {
        travel("Redid", workspace.history.touchedBy(false), workspace.history::redo);
    }

    public ReadOnlyBooleanProperty modified() {
        return modified.getReadOnlyProperty();
    }

    /** Whether there is anything {@link #unsaved}. */
    public ReadOnlyBooleanProperty anyModified() {
        return anyModified.getReadOnlyProperty();
    }

    /** The modified files, including any that were taken out of the project since. */
    public List<OpenFile> unsaved() {
        return workspace.unsaved();
    }

    /** What is on disk; null for work that has no saved form. */
    public @Nullable Document saved() {
        return current.get().saved();
    }

    public void markSaved(@Nullable Document written) {
        markSaved(current.get(), written);
    }

    public void markSaved(OpenFile saved, @Nullable Document written) {
        workspace.history.markSaved(saved, written == null ? null : written.within(Project.NONE));
        checks.distrust(saved);
        publish(List.of());
    }

    /** Takes a file's new content as its saved document. Undo brings back what was there before. */
    public void replace(OpenFile reloaded, Document onDisk) {
        workspace.history.apply("Reload", reloaded, old -> onDisk.within(Project.NONE));
        markSaved(reloaded, onDisk);
    }

    /** Whether no document has been loaded yet, so that the window shows the start page. */
    public ReadOnlyBooleanProperty vacant() {
        return vacant.getReadOnlyProperty();
    }

    /** Starts on a document that stands alone, unmodified and with no history. */
    public void load(Document opened, @Nullable Path from, Catalog types) {
        load(Workspace.of(opened, from, types), null);
    }

    /** @param first the file to show; null, or one that could not be read, stands for the first that could */
    public void load(Workspace opened, @Nullable OpenFile first) {
        backgroundEdits.cancel();
        waitingForFiles.clear();
        vacant.set(false);
        workspace = opened;
        opened.link();
        programs = Programs.of(opened);
        makeCurrent(first != null && first.isLoaded() && first != projectFile() ? first : opened.first());
        publish(List.of());
        tell(loadListeners);
    }

    /** Changes what is no edit, such as which files have been read, and publishes that. */
    public void update(Consumer<Workspace> change) {
        change.accept(workspace);
        publish(List.of());
    }

    /** A new file of the project, which counts once a step has listed it in the project file. */
    public OpenFile draft(Path path, Document first) {
        OpenFile drafted = workspace.draft(path, first, catalog.get());
        publish(List.of());
        return drafted;
    }

    /** The files that wait to be read. */
    public List<OpenFile> unread() {
        return files().stream()
                .filter(each -> !each.isLoaded() && each.fault() == null)
                .toList();
    }

    /** Whether a file may be read and written, which an entry that leads out of the project's folder may not. */
    public boolean accepts(OpenFile listed) {
        return workspace.accepts(listed);
    }

    /** Runs now, or as soon as no file waits to be read. */
    public void whenAllAreRead(Runnable then) {
        if (unread().isEmpty()) {
            then.run();
        } else {
            waitingForFiles.add(then);
        }
    }

    /** Null while the document is untitled. */
    public ObjectProperty<@Nullable Path> file() {
        return file;
    }

    public ObjectProperty<Catalog> catalog() {
        return catalog;
    }

    /** The file's name without its extension. {@code Program.nameFor} makes of it the name that the level runs under. */
    public String levelName() {
        return current.get().name();
    }

    /** The index of the document's names. */
    public Uses uses() {
        return usesLater().get();
    }

    /** The same for the document as it is now, to be asked for on another thread. */
    public Supplier<Uses> usesLater() {
        return current.get().usesLater();
    }

    /**
     * A blueprint of the document as it is now. The panels share it, and so its index.
     *
     * @throws EditRefused if there is no such blueprint
     */
    public Graph graph(String blueprint) {
        graph = graph != null
                        && graph.name().equals(blueprint)
                        && graph.catalog().equals(catalog.get())
                ? graph.in(document().get())
                : Graph.of(document().get(), blueprint, catalog.get());
        return graph;
    }

    public PlaceNames placeNames() {
        return current.get().placeNames();
    }

    /** Found anew, off the UI thread, after each change. */
    public ObservableList<Problem> problems() {
        return checks.current;
    }

    public Checks checks() {
        return checks;
    }

    /** Runs after each {@link #load}. */
    public void onLoad(Runnable listener) {
        loadListeners.add(listener);
    }

    /** Hears what Undo or Redo did to a file that it had to make current. */
    void onRetraceElsewhere(Consumer<Revision> listener) {
        retraceListeners.add(listener);
    }

    /** Runs before another file becomes current, other than by {@link #load}. */
    void onLeave(Runnable listener) {
        leaveListeners.add(listener);
    }

    /** Runs after another file has become current, other than by {@link #load}. */
    public void onSwitch(Runnable listener) {
        switchListeners.add(listener);
    }

    /** Hears of each new document, in the order of asking and before those who follow {@link #document}. */
    public void onChange(Consumer<Change> listener) {
        changeListeners.add(listener);
    }

    /** Hears of each file that a step, Undo or Redo has changed, once all of that step is published. */
    public void onAnyChange(Consumer<Change> listener) {
        anyChangeListeners.add(listener);
    }

    /** Runs whenever anything may have changed about any file: its document, its path, or whether it is read or saved. */
    public void onUpdate(Runnable listener) {
        updateListeners.add(listener);
    }

    /** Runs when {@link #programs} would run differently. Reading another level, or showing one, is no such change. */
    public void onProgramsChange(Runnable listener) {
        programListeners.add(listener);
    }

    /** Saves all that is modified, asking for a file if it is untitled. {@code saved} runs unless that fails or is cancelled. */
    public void saveThen(Runnable saved) {
        saver.accept(saved);
    }

    /** Says what {@link #saveThen} does. */
    public void setSaver(Consumer<Runnable> saveThen) {
        saver = saveThen;
    }

    Workspace.Base base() {
        return workspace.base();
    }

    /** @return false if the documents are no longer those that the step was worked out for */
    boolean take(History.Step<OpenFile> offered) {
        History.Step<OpenFile> step = workspace.history.take(offered);
        if (step != null) {
            publish(changesOf(step, false));
        }
        return step != null;
    }

    /** A step of the project file has a page of its own, which needs no other file on show. */
    private void travel(String verb, Set<OpenFile> touched, Supplier<History.@Nullable Step<OpenFile>> crossing) {
        Optional<OpenFile> elsewhere =
                touched.contains(current.get()) || touched.stream().anyMatch(each -> each == projectFile())
                        ? Optional.empty()
                        : files().stream().filter(touched::contains).findFirst();
        elsewhere.ifPresent(this::switchTo);
        History.Step<OpenFile> step = crossing.get();
        if (step != null) {
            publish(changesOf(step, true));
            elsewhere
                    .map(step.revisions()::get)
                    .ifPresent(revision -> retraceListeners.forEach(listener -> listener.accept(revision)));
            shell.notifyStatus(verb + ": " + step.label());
            if (step.effect() != null) {
                step.effect().make().run();
            }
        }
    }

    private List<Change> changesOf(History.Step<OpenFile> step, boolean retraced) {
        List<Change> changes = new ArrayList<>();
        step.revisions()
                .forEach((edited, revision) -> changes.add(new Change(
                        edited, edited.content(), EntityMoves.withRunNames(revision, edited.name()), retraced)));
        changes.forEach(each -> workspace.move(each.intent()));
        return changes;
    }

    private void switchTo(OpenFile wanted) {
        tell(leaveListeners);
        makeCurrent(wanted);
        publishCurrent(List.of());
        tell(switchListeners);
        tell(updateListeners);
    }

    private void makeCurrent(OpenFile wanted) {
        current.set(wanted);
        boolean keepsPlayed = wanted.role() == OpenFile.Role.LIBRARY && canPlay(played.get());
        played.set(keepsPlayed ? played.get() : wanted.role() == OpenFile.Role.LEVEL ? wanted : workspace.first());
    }

    private boolean canPlay(OpenFile level) {
        return level.role() == OpenFile.Role.LEVEL && files().contains(level);
    }

    private void publish(List<Change> changes) {
        workspace.link();
        Programs before = programs;
        programs = Programs.of(workspace);
        OpenFile shown = current.get();
        if (!files().contains(shown) || (shown == projectFile() && shown != workspace.first())) {
            switchTo(workspace.first());
        } else {
            makeCurrent(shown);
            publishCurrent(changes);
        }
        changes.forEach(each -> List.copyOf(anyChangeListeners).forEach(listener -> listener.accept(each)));
        if (programs.differsFrom(before)) {
            tell(programListeners);
        }
        tell(updateListeners);
        while (!waitingForFiles.isEmpty() && unread().isEmpty()) {
            waitingForFiles.remove(0).run();
        }
    }

    private void publishCurrent(List<Change> changes) {
        OpenFile shown = current.get();
        change = changes.stream()
                .filter(each -> each.file() == shown)
                .findFirst()
                .orElse(new Change(shown, shown.content(), Intent.NONE, false));
        Platform.runLater(checks::catchUp);
        file.set(shown.path());
        catalog.set(shown.catalog());
        document.set(shown.document());
        checks.publish();
        modified.set(shown.isModified());
        anyModified.set(!unsaved().isEmpty());
        canUndo.set(workspace.history.undoLabel() != null);
        canRedo.set(workspace.history.redoLabel() != null);
    }

    private static void tell(List<Runnable> listeners) {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
