package dev.tickwire.ui;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Revision;
import dev.tickwire.model.LevelSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Where the user is in the document: what is selected, and which graph is open. It belongs to the UI thread. */
public final class Navigation {
    private final Editing editing;
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NOTHING);
    private final ObjectProperty<@Nullable GraphPath> openBlueprint = new SimpleObjectProperty<>();
    private final List<Consumer<Place>> revealListeners = new ArrayList<>();
    private final List<Consumer<Panel>> showListeners = new ArrayList<>();

    private OpenFile home;
    private boolean opening;

    Navigation(Editing editing) {
        this.editing = editing;
        home = editing.current().get();
        editing.onChange(change -> follow(change.intent()));
        editing.onLeave(this::clear);
        editing.onLoad(() -> {
            clear();
            home = editing.current().get();
            selection.set(home.role() == OpenFile.Role.PROJECT ? Selection.PROJECT : Selection.NOTHING);
            editing.content().blueprintNames().stream()
                    .findFirst()
                    .map(GraphPath::of)
                    .ifPresent(openBlueprint::set);
        });
        editing.onSwitch(() -> home = opening ? home : editing.current().get());
        editing.onRetraceElsewhere(this::showWhere);
        editing.onAnyChange(change -> {
            if (change.retraced() && change.file().role() == OpenFile.Role.PROJECT) {
                selection.set(Selection.PROJECT);
            }
        });
    }

    /** The graph on the canvas, which is one of the current file; null if there is none. Setting it opens its tab. */
    public ObjectProperty<@Nullable GraphPath> openBlueprint() {
        return openBlueprint;
    }

    /** The file from which the open graph's path starts. It is not the current one where that path leads into a library. */
    public OpenFile home() {
        return home;
    }

    /** Whether another file is being made current for the sake of a graph or place, which is about to be shown. */
    public boolean isOpening() {
        return opening;
    }

    /** Opens a path whose names mean what they do in {@code from}, and makes the file that has its graph current. */
    public void open(OpenFile from, GraphPath path) {
        OpenFile holder = editing.holderOf(from, path.blueprint());
        if (!from.equals(home)) {
            openBlueprint.set(null);
        }
        opening = true;
        home = from;
        editing.show(holder);
        opening = false;
        if (holder.equals(editing.current().get())) {
            openBlueprint.set(path);
        }
    }

    /** Makes a file current, or the library that has the blueprint of the place, and reveals the place there. */
    public void reveal(OpenFile file, Place place) {
        if (place instanceof Place.OfProject || file.role() == OpenFile.Role.PROJECT || !file.isLoaded()) {
            selection.set(Selection.PROJECT);
            show(Panel.DETAILS);
            return;
        }
        if (place instanceof Place.InGraph inGraph && !inGraph.blueprint().equals(LevelSettings.BLUEPRINT)) {
            String name = inGraph.blueprint();
            OpenFile holder = editing.holderOf(file, name);
            GraphPath open = holder.equals(editing.current().get()) ? openBlueprint.get() : null;
            if (holder.content().blueprint(name) != null) {
                if (open == null || !open.blueprint().equals(name)) {
                    open(holder, GraphPath.of(name));
                }
                show(Panel.GRAPH);
            } else {
                editing.show(file);
            }
        } else {
            editing.show(file);
        }
        selection.set(Selection.of(place, editing.content()));
        List.copyOf(revealListeners).forEach(listener -> listener.accept(place));
    }

    /** Opens the first graph that is changed, or else the scene. */
    private void showWhere(Revision revision) {
        Document before = revision.before();
        Document after = revision.after();
        Optional<String> changed = after.content().blueprintNames().stream()
                .filter(name -> !Objects.equals(
                                after.content().blueprint(name),
                                before.content().blueprint(name))
                        || !after.layout().graph(name).equals(before.layout().graph(name)))
                .findFirst();
        changed.ifPresent(name -> open(editing.current().get(), GraphPath.of(name)));
        if (changed.isPresent() || editing.current().get().role() == OpenFile.Role.LEVEL) {
            show(changed.isPresent() ? Panel.GRAPH : Panel.SCENE);
        }
    }

    private void clear() {
        selection.set(selection.get().equals(Selection.PROJECT) ? Selection.PROJECT : Selection.NOTHING);
        openBlueprint.set(null);
    }

    /** It follows renames and moves. Of a graph, it may name items that an edit or undo has removed. */
    public ObjectProperty<Selection> selection() {
        return selection;
    }

    /** Opens the place's tab and selects it; then tells the panels, which scroll to it. */
    public void reveal(Place place) {
        reveal(editing.current().get(), place);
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

    /** A graph that is no longer there under its name is closed; the tabs open it under its new one. */
    private void follow(Intent intent) {
        GraphPath open = openBlueprint.get();
        // A path that leads here from another file is judged by its last graph alone.
        GraphPath own = open == null || home.equals(editing.current().get()) ? open : GraphPath.of(open.blueprint());
        if (own != null
                && (!own.equals(own.after(intent, editing.content()))
                        || editing.content().blueprint(own.blueprint()) == null)) {
            openBlueprint.set(null);
        }
        Selection moved = selection.get().after(intent, editing.content());
        if (!moved.equals(selection.get())) {
            selection.set(moved);
        }
    }
}
