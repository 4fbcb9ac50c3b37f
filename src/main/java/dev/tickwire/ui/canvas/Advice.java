package dev.tickwire.ui.canvas;

import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.state.Arranging;
import dev.tickwire.ui.canvas.state.CanvasModel;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the canvas says while it has nothing to show. The words are in {@code graph-editor.fxml}. */
enum Advice {
    NO_BLUEPRINT,
    LOADING,
    ARRANGING,
    UNARRANGED,
    EMPTY,
    NONE;

    static ObservableValue<Advice> following(CanvasModel model, Arranging arranging) {
        ObjectProperty<Advice> advice = new SimpleObjectProperty<>();
        model.onGraphChange(() -> advice.set(of(model, arranging.running().get())));
        arranging.running().subscribe(running -> advice.set(of(model, running)));
        return advice;
    }

    private static Advice of(CanvasModel model, boolean arranging) {
        Geometry geometry = model.geometry();
        if (!model.isOpen()) {
            return model.isLoading() ? LOADING : NO_BLUEPRINT;
        }
        if (geometry.hasUnplaced()) {
            return !arranging ? UNARRANGED : geometry.nodes().isEmpty() ? ARRANGING : NONE;
        }
        return geometry.bounds().isEmpty() ? EMPTY : NONE;
    }
}
