package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.check.rules.Checker;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.EntityMoves;
import dev.tickwire.edit.History;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.model.Content;
import dev.tickwire.model.Level;
import dev.tickwire.runtime.catalog.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The document of one window, with its {@link History} and what is derived from it. It belongs to the UI thread. */
public final class Editing {
    /**
     * How the document came to be as it is now.
     *
     * @param retraced whether by Undo or Redo
     */
    public record Change(Content before, Intent intent, boolean retraced) {}

    private final Shell shell;
    private History history = new History(Document.of(Level.EMPTY));
    private final ReadOnlyObjectWrapper<Document> document = new ReadOnlyObjectWrapper<>(history.document());
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper vacant = new ReadOnlyBooleanWrapper(true);
    private final BooleanProperty canUndo = new SimpleBooleanProperty();
    private final BooleanProperty canRedo = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final ObjectProperty<Catalog> catalog = new SimpleObjectProperty<>(Catalog.standard());
    private final BackgroundEdits backgroundEdits;
    private final ObservableList<Problem> problems = FXCollections.observableArrayList();
    private final ObservableList<Problem> readOnlyProblems = FXCollections.unmodifiableObservableList(problems);
    private final LatestJob checking = new LatestJob("tickwire-checks");
    private volatile Supplier<List<Problem>> problemsOfFile = List::of;
    private final List<Consumer<Change>> changeListeners = new ArrayList<>();
    private final List<Runnable> loadListeners = new ArrayList<>();
    private final AtomicReference<Uses> latestUses = new AtomicReference<>(Uses.of(content(), catalog.get()));
    private Consumer<Runnable> saver = saved -> {};
    private Change change = new Change(content(), Intent.NONE, false);
    private @Nullable Graph graph;
    private PlaceNames placeNames = new PlaceNames(content(), catalog.get());

    Editing(Shell shell) {
        this.shell = shell;
        backgroundEdits = new BackgroundEdits(this, shell);
        shell.actions().handle(Action.UNDO, this::undo, canUndo.or(backgroundEdits.busy()));
        shell.actions().handle(Action.REDO, this::redo, canRedo);
        document.subscribe(() -> List.copyOf(changeListeners).forEach(listener -> listener.accept(change)));
        catalog.subscribe((old, now) -> check());
        file.subscribe((old, now) -> check());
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
     * The only way to change the document: one undo step, called {@code label}.
     *
     * @return false if the edit was refused, which the user is told
     */
    public boolean apply(String label, Edit edit) {
        try {
            return take(History.Step.of(label, document.get(), edit));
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
        backgroundEdits.apply(label, plan, applied);
    }

    /** Makes an undo step of a change to another file, which has just been written. */
    public void remember(String label, History.Effect effect) {
        take(new History.Step(label, document.get(), document.get(), Intent.NONE, effect, 0));
    }

    /** See {@link History#settle}: no undo step and no modification. */
    public void settle(Edit edit) {
        history.settle(edit);
        publish();
    }

    /** Takes back the latest edit, which may be one that is still being worked out. */
    public void undo() {
        if (backgroundEdits.busy().get()) {
            backgroundEdits.cancel();
        } else {
            travel("Undid", history.undo());
        }
    }

    public void redo() {
        travel("Redid", history.redo());
    }

    public ReadOnlyBooleanProperty modified() {
        return modified.getReadOnlyProperty();
    }

    /** What is on disk; null for work that has no saved form. */
    public @Nullable Document saved() {
        return history.saved();
    }

    public void markSaved(@Nullable Document written) {
        history.markSaved(written);
        publish();
        check();
    }

    /** Whether no document has been loaded yet, so that the window shows the start page. */
    public ReadOnlyBooleanProperty vacant() {
        return vacant.getReadOnlyProperty();
    }

    /** Starts on another document, unmodified and with no history. */
    public void load(Document opened, @Nullable Path from, Catalog types) {
        backgroundEdits.cancel();
        problems.clear();
        vacant.set(false);
        file.set(from);
        catalog.set(types);
        history = new History(opened);
        publish();
        List.copyOf(loadListeners).forEach(Runnable::run);
        check();
    }

    /** Takes the file's new content as the saved document. Undo brings back what was there before. */
    public void replace(Document reloaded) {
        history.apply("Reload", old -> reloaded);
        markSaved(reloaded);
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
        Path path = file.get();
        return path == null ? "Untitled" : FileNames.stem(path);
    }

    /** The index of the document's names. */
    public Uses uses() {
        return usesLater().get();
    }

    /** The same for the document as it is now, to be asked for on another thread. */
    public Supplier<Uses> usesLater() {
        Content content = history.document().content();
        Catalog types = catalog.get();
        return () -> latestUses.updateAndGet(known -> known.in(content, types));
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
        placeNames = placeNames.in(content(), catalog.get());
        return placeNames;
    }

    /** Found anew, off the UI thread, after each change. */
    public ObservableList<Problem> problems() {
        return readOnlyProblems;
    }

    /** Lists the problems of the file's text too. They are asked for on another thread, after each edit, save or reload. */
    public void includeProblems(Supplier<List<Problem>> ofFile) {
        problemsOfFile = ofFile;
    }

    /** Runs after each {@link #load}. */
    public void onLoad(Runnable listener) {
        loadListeners.add(listener);
    }

    /** Hears of each new document, in the order of asking and before those who follow {@link #document}. */
    public void onChange(Consumer<Change> listener) {
        changeListeners.add(listener);
    }

    /** Saves the document, asking for a file if it is untitled. {@code saved} runs unless that fails or is cancelled. */
    public void saveThen(Runnable saved) {
        saver.accept(saved);
    }

    /** Says what {@link #saveThen} does. */
    public void setSaver(Consumer<Runnable> saveThen) {
        saver = saveThen;
    }

    /** @return false if the document is no longer the one that the step was worked out for */
    boolean take(History.Step step) {
        boolean taken = history.take(step);
        if (taken) {
            publish(EntityMoves.withRunNames(step, levelName()), false);
        }
        return taken;
    }

    private void travel(String verb, History.@Nullable Step step) {
        if (step != null) {
            publish(EntityMoves.withRunNames(step, levelName()), true);
            shell.notifyStatus(verb + ": " + step.label());
            if (step.effect() != null) {
                step.effect().make().run();
            }
        }
    }

    private void publish() {
        publish(Intent.NONE, false);
    }

    private void publish(Intent intent, boolean retraced) {
        change = new Change(content(), intent, retraced);
        if (!history.document().content().equals(content())) {
            // The checks start first, as they can run while the panels catch up.
            check();
        }
        document.set(history.document());
        modified.set(history.isModified());
        canUndo.set(history.undoLabel() != null);
        canRedo.set(history.redoLabel() != null);
    }

    private void check() {
        Supplier<Uses> uses = usesLater();
        String name = levelName();
        checking.run(
                () -> Stream.concat(problemsOfFile.get().stream(), Checker.check(uses.get(), name).stream())
                        .toList(),
                found -> {
                    if (!problems.equals(found)) {
                        problems.setAll(found);
                    }
                });
    }
}
