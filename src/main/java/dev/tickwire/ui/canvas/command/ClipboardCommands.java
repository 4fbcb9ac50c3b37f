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
import dev.tickwire.ui.LatestJob;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Selecting all, cutting, copying, pasting, duplicating and deleting. */
final class ClipboardCommands {
    private final CanvasModel model;
    private final Adding adding;
    private final LatestJob copying = new LatestJob("tickwire-copy");

    /** The last copy, while it is on its way to the clipboard. */
    private @Nullable Supplier<String> unfinished;

    private String lastCopied = "";

    ClipboardCommands(CanvasModel model, Adding adding) {
        this.model = model;
        this.adding = adding;
    }

    void install(Commands commands) {
        commands.on(Action.SELECT_ALL, () -> model.select(model.graph().itemsWithComments()));
        commands.onItems(Action.COPY, 1, this::copy);
        commands.onItems(Action.CUT, 1, this::cut);
        commands.on(Action.PASTE, this::paste);
        commands.onItems(
                Action.DUPLICATE, 1, items -> model.add("Duplicate", graph -> Copying.duplicate(graph, items)));
        commands.on(
                Action.DELETE,
                () -> !model.selected().isEmpty() || !model.selectedLinks().isEmpty(),
                this::delete);
        commands.on(Action.DELETE_KEEPING_FLOW, () -> !model.selected().isEmpty(), this::deleteKeepingFlow);
    }

    private void copy(List<Item> items) {
        Graph graph = model.graph();
        unfinished = () -> Copying.copy(graph, items);
        copying.runPromptly(unfinished, copied -> {
            unfinished = null;
            lastCopied = copied;
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, copied));
        });
    }

    private void cut(List<Item> items) {
        copy(items);
        model.apply("Cut", graph -> GraphEdits.delete(graph, LayoutEdits.carried(graph, items), List.of()));
    }

    /** Pasting again in one place steps aside, so that no copy hides another. */
    private void paste() {
        String held = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        Supplier<String> text = unfinished != null ? unfinished : () -> held;
        boolean foreign = unfinished == null
                && !held.lines().toList().equals(lastCopied.lines().toList());
        Point corner = model.geometry().freePlace(Box.at(adding.place(), NodeMetrics.GRID, NodeMetrics.GRID));
        model.add(
                "Paste",
                graph -> Copying.paste(graph, text.get(), corner, foreign),
                () -> model.selectionBounds().ifPresent(model.view()::include));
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
