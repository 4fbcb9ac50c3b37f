package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.arrange.Arranger;
import dev.tickwire.edit.graph.Graph;
import java.util.concurrent.Callable;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.concurrent.Task;

/** Places whatever has no position, in the background, without an undo step and without modifying the document. */
public final class Arranging {
    private final CanvasModel model;
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();

    public Arranging(CanvasModel model) {
        this.model = model;
        model.onGraphChange(this::start);
        start();
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** Starts if there is anything to do, as it must again after the user has cancelled. */
    public void start() {
        if (running.get() || model.isLoading() || !model.geometry().hasUnplaced()) {
            return;
        }
        Graph graph = model.graph();

        running.set(true);
        Callable<Edit> arranging = () -> Arranger.missing(graph, Thread.currentThread()::isInterrupted);
        Task<Edit> task = model.shell().tasks().run("Arranging " + graph.name(), arranging, edit -> {
            if (model.isOn(graph.name())
                    && graph.blueprint().equals(model.editing().content().blueprint(graph.name()))) {
                model.editing().settle(edit);
            }
            running.set(false);
            start();
        });
        task.setOnCancelled(event -> running.set(false));
        task.exceptionProperty().subscribe(() -> running.set(false));
    }
}
