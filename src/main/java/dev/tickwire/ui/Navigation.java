package dev.tickwire.ui;

import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Place;
import dev.tickwire.model.LevelSettings;
import java.util.ArrayList;
import java.util.List;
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

    Navigation(Editing editing) {
        this.editing = editing;
        editing.onChange(change -> follow(change.intent()));
        editing.onLoad(() -> {
            selection.set(Selection.NOTHING);
            openBlueprint.set(null);
            editing.content().blueprintNames().stream()
                    .findFirst()
                    .map(GraphPath::of)
                    .ifPresent(openBlueprint::set);
        });
    }

    /** The graph on the canvas; null if there is none. Setting it opens its tab. */
    public ObjectProperty<@Nullable GraphPath> openBlueprint() {
        return openBlueprint;
    }

    /** It follows renames and moves. Of a graph, it may name items that an edit or undo has removed. */
    public ObjectProperty<Selection> selection() {
        return selection;
    }

    /** Opens the place's tab and selects it; then tells the panels, which scroll to it. */
    public void reveal(Place place) {
        if (place instanceof Place.InGraph inGraph
                && editing.content().blueprint(inGraph.blueprint()) != null
                && !inGraph.blueprint().equals(LevelSettings.BLUEPRINT)) {
            GraphPath open = openBlueprint.get();
            if (open == null || !open.blueprint().equals(inGraph.blueprint())) {
                openBlueprint.set(GraphPath.of(inGraph.blueprint()));
            }
            show(Panel.GRAPH);
        }
        selection.set(Selection.of(place, editing.content()));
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

    /** A graph that is no longer there under its name is closed; the tabs open it under its new one. */
    private void follow(Intent intent) {
        GraphPath open = openBlueprint.get();
        if (open != null && !open.equals(open.after(intent, editing.content()))) {
            openBlueprint.set(null);
        }
        Selection moved = selection.get().after(intent, editing.content());
        if (!moved.equals(selection.get())) {
            selection.set(moved);
        }
    }
}
