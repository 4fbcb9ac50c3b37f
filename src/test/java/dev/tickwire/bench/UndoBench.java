package dev.tickwire.bench;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.History;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.SettingEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.List;

/** The heap that 10,000 nodes take with a full undo history. Run it with {@code -Xmx512m}. */
public final class UndoBench {
    private static final String FILE = "level";
    private static final int NODES = 10_000;

    private UndoBench() {}

    public static void main(String[] arguments) {
        History<String> history = new History<>(FILE, LevelShape.LONG_WIRES.document(NODES));
        Figures.print(Figures.withHeap(
                Figures.line("undo-memory").with("nodes", NODES).with("steps", 0)));
        Graph graph = Graph.of(history.document(FILE), LevelShape.MAIN, Catalog.standard());
        for (int step = 0; step < History.MOST_STEPS; step++) {
            graph = graph.in(history.document(FILE));
            history.apply("Edit", FILE, edit(graph, step));
        }
        Obj line = Figures.withHeap(Figures.line("undo-memory").with("nodes", NODES));
        int steps = 0;
        while (history.undo() != null) {
            steps++;
        }
        Figures.print(line.with("steps", steps));
    }

    private static Edit edit(Graph graph, int step) {
        Item node = Item.node("n" + (5 * step + 4));
        return switch (step % 4) {
            case 0 -> SettingEdits.set(graph, node.id(), "b", Value.of(2));
            case 1 -> GraphEdits.delete(graph, List.of(node), List.of());
            case 2 ->
                GraphEdits.addWired(graph, "Add", Obj.EMPTY, new Point(step, -200), new Port(node, "out"), Side.OUT);
            default -> LayoutEdits.move(graph, List.of(node), 16, 16);
        };
    }
}
