package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.popup.Popups;
import dev.tickwire.ui.canvas.state.CanvasModel;
import dev.tickwire.ui.canvas.state.CanvasView;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;

/** Gives the window's actions their meaning on the canvas, and keeps them enabled only when they can be done. */
public record Commands(CanvasModel model, Node canvas) {

    public void install(Adding adding, Popups popups) {
        adding.install(this);
        new ClipboardCommands(model, adding).install(this);
        new WiringCommands(model).install(this);
        new LayoutCommands(model).install(this);
        new SubgraphCommands(model).install(this);
        new KeyboardCommands(model, popups).install(this, canvas);
        installCamera(model.view());
    }

    private void installCamera(CanvasView view) {
        double step = Math.sqrt(2);
        on(Action.FRAME_ALL, () -> model.geometry().bounds().ifPresent(view::frame));
        on(
                Action.FRAME_SELECTION,
                () -> model.selectionBounds().or(model.geometry()::bounds).ifPresent(view::frame));
        on(Action.ZOOM_IN, () -> view.zoom(step));
        on(Action.ZOOM_OUT, () -> view.zoom(1 / step));
        on(Action.ZOOM_RESET, view::zoomToActualSize);
    }

    void on(Action action, Runnable run) {
        on(action, () -> true, run);
    }

    /** @param possible asked after every change of graph or selection, so it must be cheap */
    public void on(Action action, BooleanSupplier possible, Runnable run) {
        BooleanProperty enabled = new SimpleBooleanProperty();
        Runnable refresh = () -> enabled.set(model.isOpen() && possible.getAsBoolean());
        model.onChange(refresh);
        refresh.run();
        Runnable focusedRun = () -> {
            canvas.requestFocus();
            run.run();
        };
        model.shell().actions().handleIn(canvas, action, focusedRun, enabled);
    }

    /** An action that edits the selected items, of which it needs at least so many. */
    void edit(Action action, int least, BiFunction<Graph, List<Item>, Edit> edit) {
        onItems(action, least, items -> model.apply(action.label(), graph -> edit.apply(graph, items)));
    }

    /** An action that needs at least so many items to be selected. */
    void onItems(Action action, int least, Consumer<List<Item>> run) {
        on(action, () -> model.selected().size() >= least, () -> run.accept(model.selectedPresent()));
    }

    /** An action on one thing, which can be done when there is such a thing. */
    <T> void onThe(Action action, Supplier<Optional<T>> subject, Consumer<T> run) {
        on(action, () -> subject.get().isPresent(), () -> subject.get().ifPresent(run));
    }
}
