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
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Aligning, distributing, snapping, straightening and arranging. */
record LayoutCommands(CanvasModel model) {
    private static final Map<Action, Alignment> ALIGNMENTS = Map.of(
            Action.ALIGN_LEFT,
            Alignment.LEFT,
            Action.ALIGN_CENTRE,
            Alignment.CENTRE,
            Action.ALIGN_RIGHT,
            Alignment.RIGHT,
            Action.ALIGN_TOP,
            Alignment.TOP,
            Action.ALIGN_MIDDLE,
            Alignment.MIDDLE,
            Action.ALIGN_BOTTOM,
            Alignment.BOTTOM);

    void install(Commands commands) {
        ALIGNMENTS.forEach((action, line) ->
                onItems(commands, action, 2, (graph, items) -> LayoutEdits.align(graph, items, line)));
        onItems(
                commands,
                Action.DISTRIBUTE_HORIZONTALLY,
                3,
                (graph, items) -> LayoutEdits.distribute(graph, items, Axis.HORIZONTAL));
        onItems(
                commands,
                Action.DISTRIBUTE_VERTICALLY,
                3,
                (graph, items) -> LayoutEdits.distribute(graph, items, Axis.VERTICAL));
        onItems(commands, Action.SNAP_TO_GRID, 1, LayoutEdits::snap);
        commands.on(
                Action.STRAIGHTEN,
                () -> model.selected().size() > 1 || !model.selectedLinks().isEmpty(),
                () -> {
                    Set<GraphLink> links = model.selectedLinks();
                    applyToSelection(Action.STRAIGHTEN, (graph, items) -> LayoutEdits.straighten(graph, items, links));
                });
        commands.on(
                Action.ARRANGE,
                () -> arrange(
                        Action.ARRANGE,
                        Arranger::all,
                        () -> model.view()
                                .whenReady(() -> model.geometry().bounds().ifPresent(model.view()::frame))));
        commands.onItems(Action.ARRANGE_SELECTION, 2, () -> {
            List<Item> items = model.selectedPresent();
            arrange(
                    Action.ARRANGE_SELECTION,
                    (graph, cancelled) -> Arranger.selection(graph, items, cancelled),
                    () -> {});
        });
    }

    private void onItems(Commands commands, Action action, int least, BiFunction<Graph, List<Item>, Edit> edit) {
        commands.onItems(action, least, () -> applyToSelection(action, edit));
    }

    private void applyToSelection(Action action, BiFunction<Graph, List<Item>, Edit> edit) {
        List<Item> items = model.selectedPresent();
        model.apply(action.label(), graph -> edit.apply(graph, items));
    }

    private void arrange(Action action, BiFunction<Graph, BooleanSupplier, Edit> arranger, Runnable afterwards) {
        Graph graph = model.graph();

        model.shell()
                .tasks()
                .run(
                        "Arranging " + graph.name(),
                        () -> arranger.apply(graph, Thread.currentThread()::isInterrupted),
                        edit -> model.editing().applyInBackground(action.label(), edit, () -> {
                            if (model.isOn(graph.name())) {
                                afterwards.run();
                            }
                        }));
    }
}
