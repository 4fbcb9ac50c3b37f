package dev.tickwire.bench;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.Handler;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.catalog.GameTypes;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcollections.HashTreePMap;

/** The peers' graph: a 16:9 grid in which each node feeds its right neighbour, with diagonals up to 1.3 links a node. */
record CanvasGrid(int count) {
    static final int PITCH_X = 220;
    static final int PITCH_Y = 130;

    private static final NodeType PEER_NODE = NodeType.define(
                    "Node", Category.GAME, "A node with the pins of the peers'.")
            .origin(Origin.DECLARED)
            .trigger("trigger", ValueType.NUMBER, Handler.NOTHING)
            .trigger("value", ValueType.NUMBER, Handler.NOTHING)
            .output(Output.giving("done", ValueType.NUMBER))
            .output(Output.giving("result", ValueType.NUMBER))
            .build();
    static final Catalog CATALOG = new Catalog(new GameTypes(List.of(PEER_NODE), List.of(), List.of(), List.of()));

    int columns() {
        return (int) Math.ceil(Math.sqrt(count * (16.0 / 9) * PITCH_Y / PITCH_X));
    }

    Box area() {
        return new Box(0, 0, (columns() - 1) * PITCH_X + 160, corner(count - 1).y() + 80);
    }

    static Item item(int index) {
        return Item.node("n" + index);
    }

    Point corner(int index) {
        return new Point(index % columns() * PITCH_X, Math.floorDiv(index, columns()) * PITCH_Y);
    }

    Document still() {
        return document(index -> "Node", "done", "trigger", "result", "value");
    }

    /** The same grid, in which every node runs in every tick. */
    Document running() {
        return document(index -> index % columns() == 0 ? "OnTick" : "Add", "out", "in", "out", "b");
    }

    private Document document(IntFunction<String> type, String out, String in, String diagonalOut, String diagonalIn) {
        List<Link> links = new ArrayList<>(links(1, out, in));
        List<Link> diagonals = links(columns() + 1, diagonalOut, diagonalIn);
        int extra = (int) Math.round(count * 1.3) - links.size();
        IntStream.range(0, extra).forEach(i -> links.add(diagonals.get((int) ((long) i * diagonals.size() / extra))));
        List<GraphNode> nodes = IntStream.range(0, count)
                .mapToObj(index -> GraphNode.of(item(index).id(), type.apply(index)))
                .toList();
        Map<Item, Point> positions =
                IntStream.range(0, count).boxed().collect(Collectors.toMap(CanvasGrid::item, this::corner));
        return new Document(
                Blueprint.EMPTY.withNodes(nodes).withLinks(links),
                Layout.EMPTY.with(
                        Content.LONE, new GraphLayout(HashTreePMap.from(positions), HashTreePMap.empty(), List.of())));
    }

    private List<Link> links(int step, String out, String in) {
        return IntStream.range(0, count - step)
                .filter(index -> (index + 1) % columns() != 0)
                .mapToObj(index -> Link.of(
                        new PinRef(item(index).id(), out),
                        new PinRef(item(index + step).id(), in)))
                .toList();
    }
}
