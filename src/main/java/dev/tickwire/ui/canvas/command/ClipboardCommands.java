package dev.tickwire.ui.canvas.command;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Copying;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javafx.concurrent.Task;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Selecting all, cutting, copying, pasting, duplicating and deleting. */
final class ClipboardCommands {
    private final CanvasModel model;
    private final Adding adding;
    /** The last copy, if it was too slow to finish at once. */
    private @Nullable SlowCopy slowCopy;

    private record SlowCopy(Task<String> task, Supplier<String> text) {}

    ClipboardCommands(CanvasModel model, Adding adding) {
        this.model = model;
        this.adding = adding;
    }

    void install(Commands commands) {
        commands.on(Action.SELECT_ALL, () -> model.select(model.graph().itemsWithComments()));
        commands.onItems(Action.COPY, 1, this::copy);
        commands.onItems(Action.CUT, 1, this::cut);
        commands.on(Action.PASTE, this::paste);
        commands.onItems(Action.DUPLICATE, 1, this::duplicate);
        commands.on(
                Action.DELETE,
                () -> !model.selected().isEmpty() || !model.selectedLinks().isEmpty(),
                this::delete);
        commands.onItems(Action.DELETE_KEEPING_FLOW, 1, this::deleteKeepingFlow);
    }

    private void copy() {
        if (slowCopy != null) {
            slowCopy.task().cancel();
        }
        Graph graph = model.graph();
        List<Item> items = model.selectedPresent();
        Supplier<String> text = () -> Copying.copy(graph, items);
        Task<String> task = model.shell().tasks().runPromptly("Copy", text, copied -> {
            slowCopy = null;
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied));
        });
        slowCopy = task == null ? null : new SlowCopy(task, text);
    }

    private void cut() {
        copy();
        List<Item> items = model.selectedPresent();
        model.apply("Cut", graph -> GraphEdits.delete(graph, LayoutEdits.carried(graph, items), List.of()));
    }

    /** Pasting again in one place steps aside, so that no copy hides another. */
    private void paste() {
        Supplier<String> text = textToPaste();
        Point wanted = adding.place();
        Point corner = model.geometry().freePlace(Box.at(wanted, NodeMetrics.GRID, NodeMetrics.GRID));
        model.add(
                "Paste",
                graph -> Copying.paste(graph, text.get(), corner),
                () -> model.selectionBounds().ifPresent(model.view()::include));
    }

    /** A copy that has not reached the clipboard yet counts as being there. */
    private Supplier<String> textToPaste() {
        if (slowCopy != null && !slowCopy.task().isCancelled()) {
            return slowCopy.text();
        }
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        return () -> text;
    }

    private void duplicate() {
        List<Item> items = model.selectedPresent();
        model.add("Duplicate", graph -> Copying.duplicate(graph, items));
    }

    private void delete() {
        Set<Item> items = model.selected();
        Set<GraphLink> links = model.selectedLinks();
        model.apply("Delete", graph -> GraphEdits.delete(graph, items, links));
    }

    private void deleteKeepingFlow() {
        Set<Item> items = model.selected();
        model.apply("Delete", graph -> GraphEdits.deleteKeepingFlow(graph, items));
    }
}
