package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.arrange.Arranger;
import dev.tickwire.edit.graph.Alignment;
import dev.tickwire.edit.graph.Axis;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Aligning, distributing, snapping, straightening and arranging. */
record LayoutCommands(CanvasModel model) {
    void install(Commands commands) {
        for (Alignment line : Alignment.values()) {
            commands.edit(Action.valueOf("ALIGN_" + line), 2, (graph, items) -> LayoutEdits.align(graph, items, line));
        }
        commands.edit(Action.DISTRIBUTE_HORIZONTALLY, 3, distributing(Axis.HORIZONTAL));
        commands.edit(Action.DISTRIBUTE_VERTICALLY, 3, distributing(Axis.VERTICAL));
        commands.edit(Action.SNAP_TO_GRID, 1, LayoutEdits::snap);
        commands.on(
                Action.STRAIGHTEN,
                () -> model.selected().size() > 1 || !model.selectedLinks().isEmpty(),
                this::straighten);
        commands.on(Action.ARRANGE, () -> arrange(Action.ARRANGE, model.graph().items()));
        commands.onItems(Action.ARRANGE_SELECTION, 2, items -> arrange(Action.ARRANGE_SELECTION, items));
    }

    private static BiFunction<Graph, List<Item>, Edit> distributing(Axis axis) {
        return (graph, items) -> LayoutEdits.distribute(graph, items, axis);
    }

    private void straighten() {
        List<Item> items = model.selectedPresent();
        Set<GraphLink> links = model.selectedLinks();
        model.apply(Action.STRAIGHTEN.label(), graph -> LayoutEdits.straighten(graph, items, links));
    }

    private void arrange(Action action, List<Item> items) {
        Graph graph = model.graph();
        Callable<Edit> arranging = () -> Arranger.selection(graph, items, Thread.currentThread()::isInterrupted);
        Runnable arranged = () -> {
            if (action == Action.ARRANGE && model.isOn(graph.name())) {
                model.view().whenReady(() -> model.geometry().bounds().ifPresent(model.view()::frame));
            }
        };
        Consumer<Edit> apply = edit -> model.editing().applyInBackground(action.label(), edit, arranged);
        model.shell().tasks().run("Arranging " + graph.name(), arranging, apply);
    }
}
