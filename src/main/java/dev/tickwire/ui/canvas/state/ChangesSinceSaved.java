package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.diff.GraphMarks;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.Panel;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.ChangeMarks;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** While switched on, compares the open graph with the saved one in the background, and marks what differs. */
public final class ChangesSinceSaved {
    private final CanvasModel model;
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private final LatestJob job = new LatestJob("tickwire-marks");

    public ChangesSinceSaved(CanvasModel model) {
        this.model = model;
        model.shell().actions().handleToggle(Action.SHOW_CHANGES, shown);
        shown.subscribe(now -> {
            compare();
            if (now) {
                model.navigation().show(Panel.CHANGES);
            }
        });
        model.editing().modified().subscribe(now -> compare());
        model.onGraphChange(this::compare);
    }

    private void compare() {
        if (!shown.get() || !model.isOpen()) {
            job.forget();
            model.show(ChangeMarks.NONE);
            return;
        }
        Graph graph = model.graph();
        Document saved = model.editing().saved();

        job.run(() -> between(saved, graph), model::show);
    }

    private static ChangeMarks between(@Nullable Document saved, Graph graph) {
        Blueprint before = saved == null ? null : saved.content().blueprint(graph.name());
        GraphMarks marks = GraphMarks.between(before, graph.blueprint());
        return new ChangeMarks(marks, saved == null || before == null ? null : new Geometry(graph.in(saved)));
    }
}
