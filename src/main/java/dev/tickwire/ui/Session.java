package dev.tickwire.ui;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.History;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.PlaceNames;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.files.FileNames;
import dev.tickwire.model.Content;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.runtime.types.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The state of one window's document, shared by all its panels. It belongs to the UI thread. */
public final class Session {
    private final Notices notices = new Notices();
    private final Editing editing = new Editing(notices, this::expect);
    private final ReadOnlyBooleanWrapper vacant = new ReadOnlyBooleanWrapper(true);

    private final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    private final ObjectProperty<Catalog> catalog = new SimpleObjectProperty<>(Catalog.standard());
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NOTHING);
    private final ObjectProperty<@Nullable GraphPath> openBlueprint = new SimpleObjectProperty<>();
    private final ObjectProperty<Theme> theme;
    private final Actions actions = new Actions();
    private final Tasks tasks = new Tasks(notices::failure);
    private final BackgroundEdits backgroundEdits = new BackgroundEdits(editing, tasks, notices);
    private final BooleanProperty drawing = new SimpleBooleanProperty();
    private final LatestUses uses = new LatestUses();
    private final LiveProblems problems = new LiveProblems(uses, drawing);
    private final List<Consumer<Place>> revealListeners = new ArrayList<>();
    private final List<Consumer<Panel>> showListeners = new ArrayList<>();

    private final List<Runnable> loadListeners = new ArrayList<>();
    private final List<Runnable> closeListeners = new ArrayList<>();
    private Consumer<Runnable> saver = saved -> {};
    private final @Nullable Window window;
    private @Nullable Graph graph;

    private PlaceNames placeNames = new PlaceNames(content(), catalog.get());

    /** A session with no window, as view models need in tests. */
    public Session() {
        this(new SimpleObjectProperty<>(Theme.DARK), null);
    }

    public Session(ObjectProperty<Theme> theme, @Nullable Window window) {
        this.theme = theme;
        this.window = window;
        actions.handle(Action.UNDO, this::undo, editing.canUndo().or(backgroundEdits.busy()));
        actions.handle(Action.REDO, this::redo, editing.canRedo());
        catalog.addListener((property, old, now) -> check(content()));
        file.addListener((property, old, now) -> check(content()));
    }

    public ReadOnlyObjectProperty<Document> document() {
        return editing.document();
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
        return editing.apply(label, edit);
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

    /** See {@link History#settle}: no undo step and no modification. */
    public void settle(Edit edit) {
        editing.settle(edit);
    }

    /** Takes back the latest edit, which may be one that is still being worked out. */
    public void undo() {
        if (backgroundEdits.busy().get()) {
            backgroundEdits.cancel();
        } else {
            editing.undo();
        }
    }

    public void redo() {
        editing.redo();
    }

    public ReadOnlyBooleanProperty modified() {
        return editing.modified();
    }

    /** What is on disk; null for work that has no saved form. */
    public @Nullable Document saved() {
        return editing.saved();
    }

    public void markSaved(@Nullable Document written) {
        editing.markSaved(written);
        check(content());
    }

    /** Whether no document has been loaded yet, so that the window shows the start page. */
    public ReadOnlyBooleanProperty vacant() {
        return vacant.getReadOnlyProperty();
    }

    /** Starts on another document, unmodified and with no history, and opens its first blueprint. */
    public void load(Document opened, @Nullable Path from, Catalog types) {
        backgroundEdits.cancel();
        problems.startOver(window != null);
        vacant.set(false);
        selection.set(Selection.NOTHING);
        openBlueprint.set(null);
        file.set(from);
        catalog.set(types);
        editing.start(opened);
        opened.content().blueprintNames().stream()
                .findFirst()
                .map(GraphPath::of)
                .ifPresent(openBlueprint::set);
        List.copyOf(loadListeners).forEach(Runnable::run);
        check(content());
    }

    /** Takes the file's new content as the saved document. Undo brings back what was there before. */
    public void replace(Document reloaded) {
        editing.replace(reloaded);
        check(content());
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

    /** The index of the document's names, brought up to date when asked for. */
    public Uses uses() {
        return uses.in(content(), catalog.get());
    }

    /** The same for the document as it is now, to be asked for on another thread. */
    public Supplier<Uses> usesLater() {
        Content content = content();
        Catalog types = catalog.get();
        return () -> uses.in(content, types);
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
        return problems.list();
    }

    /** Lists the problems of the file's text too. They are asked for on another thread, after each edit, save or reload. */
    public void includeProblems(Supplier<List<Problem>> ofFile) {
        problems.include(ofFile);
    }

    /** Set by the canvas while it lays out a large graph in the background. The first check after a load waits for that. */
    public BooleanProperty drawing() {
        return drawing;
    }

    /** The graph on the canvas; null if there is none. Setting it opens its tab. */
    public ObjectProperty<@Nullable GraphPath> openBlueprint() {
        return openBlueprint;
    }

    /** After an edit or undo it may name things that are gone. */
    public ObjectProperty<Selection> selection() {
        return selection;
    }

    /** Opens the place's tab and selects it; then tells the panels, which scroll to it. */
    public void reveal(Place place) {
        if (place instanceof Place.InGraph inGraph
                && content().blueprint(inGraph.blueprint()) != null
                && !inGraph.blueprint().equals(LevelSettings.BLUEPRINT)) {
            GraphPath open = openBlueprint.get();
            if (open == null || !open.blueprint().equals(inGraph.blueprint())) {
                openBlueprint.set(GraphPath.of(inGraph.blueprint()));
            }
            show(Panel.GRAPH);
        }
        selection.set(Selection.of(place, content()));
        List.copyOf(revealListeners).forEach(listener -> listener.accept(place));
    }

    public void onReveal(Consumer<Place> listener) {
        revealListeners.add(listener);
    }

    /** Brings a panel into view, leaving the focus where it is. */
    public void show(Panel panel) {
        showListeners.forEach(listener -> listener.accept(panel));
    }

    public void onShow(Consumer<Panel> listener) {
        showListeners.add(listener);
    }

    /** Runs after each {@link #load}. */
    public void onLoad(Runnable listener) {
        loadListeners.add(listener);
    }

    /** Runs when the window has closed: the place to stop timers and threads. */
    public void onClose(Runnable listener) {
        closeListeners.add(listener);
    }

    /** Saves the document, asking for a file if it is untitled. {@code saved} runs unless that fails or is cancelled. */
    public void saveThen(Runnable saved) {
        saver.accept(saved);
    }

    /** Says what {@link #saveThen} does. */
    public void setSaver(Consumer<Runnable> saveThen) {
        saver = saveThen;
    }

    public Actions actions() {
        return actions;
    }

    public Tasks tasks() {
        return tasks;
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    /** The owner for dialogs and file choosers. */
    public @Nullable Window window() {
        return window;
    }

    public void notifyStatus(String text) {
        notices.status(text);
    }

    /** A status message that stands out, such as why something cannot be done. */
    public void notifyWarning(String text) {
        notices.warning(text);
    }

    /** Shows a dialog, without waiting for the user. */
    public void notifyError(String title, String detail) {
        notices.error(title, detail);
    }

    public void onNotice(Consumer<Notice> listener) {
        notices.listen(listener);
    }

    /** Cancels what is running, as the window has closed. */
    public void close() {
        List.copyOf(tasks.running()).forEach(task -> task.cancel());
        closeListeners.forEach(Runnable::run);
    }

    /** The checks start first, as they can run while the panels catch up. */
    private void expect(Content coming) {
        check(coming);
        GraphPath open = openBlueprint.get();
        if (open != null && coming.blueprint(open.blueprint()) == null) {
            openBlueprint.set(null);
        }
    }

    private void check(Content content) {
        problems.check(content, catalog.get(), levelName());
    }
}
