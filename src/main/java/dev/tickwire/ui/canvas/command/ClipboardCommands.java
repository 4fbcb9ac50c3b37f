package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Copying;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Selecting all, cutting, copying, pasting, duplicating and deleting. */
record ClipboardCommands(CanvasModel model, Adding adding) {
    void install(Commands commands) {
        commands.on(Action.SELECT_ALL, this::selectAll);
        commands.onItems(Action.COPY, 1, this::copy);
        commands.onItems(Action.CUT, 1, () -> {
            copy();
            model.apply(
                    "Cut",
                    graph -> GraphEdits.delete(graph, LayoutEdits.carried(graph, model.selectedPresent()), List.of()));
        });
        commands.on(Action.PASTE, this::paste);
        commands.onItems(
                Action.DUPLICATE,
                1,
                () -> model.add("Duplicate", graph -> Copying.duplicate(graph, model.selectedPresent())));
        commands.on(
                Action.DELETE,
                () -> !model.selected().isEmpty() || !model.selectedWires().isEmpty(),
                () -> model.apply(
                        "Delete", graph -> GraphEdits.delete(graph, model.selected(), model.selectedWires())));
        commands.onItems(
                Action.DELETE_KEEPING_FLOW,
                1,
                () -> model.apply("Delete", graph -> GraphEdits.deleteKeepingFlow(graph, model.selected())));
    }

    private void selectAll() {
        Stream<Item> comments = model.graph().layout().comments().stream().map(comment -> Item.comment(comment.id()));
        model.select(Stream.concat(model.graph().items().stream(), comments).toList());
    }

    private void copy() {
        String text = Copying.copy(model.graph(), model.selectedPresent());
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Pasting again in one place steps aside, so that no copy hides another. */
    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        Point wanted = adding.place();
        Point corner = model.geometry().freePlace(Box.at(wanted, NodeMetrics.GRID, NodeMetrics.GRID));
        if (model.add("Paste", graph -> Copying.paste(graph, text, corner))) {
            model.geometry().bounds(model.selected()).ifPresent(model.lens()::include);
        }
    }
}
