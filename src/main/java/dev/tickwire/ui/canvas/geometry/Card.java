package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Pin;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.NodeType;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node or terminal as it is drawn.
 *
 * @param category null for a terminal, and for a node that wires lead to but that is not there
 * @param assumed whether its type is one that nobody declared
 * @param placeholder the name of its key setting while that shows nothing
 */
public record Card(
        Item item,
        Box box,
        NodeMetrics metrics,
        @Nullable Category category,
        boolean assumed,
        String placeholder,
        List<Socket> sockets) {
    private static final double TITLE_HEIGHT = 26;

    static Card of(Graph graph, Item item, Point corner) {
        NodeMetrics metrics = graph.metrics(item);
        GraphNode node = graph.node(item);
        NodeType type = node == null ? null : graph.catalog().nodeType(node.type());
        boolean assumed = type != null && type.origin() == Origin.ASSUMED;
        Setting key = node != null && "".equals(metrics.keyText())
                ? graph.signature(node).keySetting()
                : null;
        List<Socket> sockets =
                new ArrayList<>(metrics.inputs().size() + metrics.outputs().size());
        for (Side side : Side.values()) {
            Set<String> linked = new HashSet<>();
            graph.wires(item, side).forEach(wire -> linked.add(side.end(wire).pin()));
            List<Pin> pins = metrics.pins(side);
            for (int row = 0; row < pins.size(); row++) {
                Pin pin = pins.get(row);
                Point centre = corner.plus(side == Side.IN ? 0 : metrics.width(), metrics.rowCentre(row));
                Socket.Shape shape = pin.declared()
                        ? Socket.Shape.of(pin.role())
                        : assumed ? Socket.Shape.ASSUMED : Socket.Shape.ABSENT;
                sockets.add(new Socket(
                        new Port(item, pin.name()), side, centre, shape, pin.type(), linked.contains(pin.name())));
            }
        }
        return new Card(
                item,
                Box.at(corner, metrics.width(), metrics.height()),
                metrics,
                type == null ? null : type.category(),
                assumed,
                key == null ? "" : key.name(),
                sockets);
    }

    public boolean isTerminal() {
        return item.kind() != Item.Kind.NODE;
    }

    /** Whether it stands for a node that wires name but the blueprint lacks. */
    public boolean isMissing() {
        return category == null && !isTerminal();
    }

    public @Nullable Socket socket(Side side, String pin) {
        int row = metrics.row(side, pin);
        return row < 0
                ? null
                : sockets.get(side == Side.IN ? row : metrics.inputs().size() + row);
    }

    /** The pin that a flow most likely uses on one side: {@code out} if there is one, else the first. */
    public Optional<Socket> firstSocket(Side side) {
        return Optional.ofNullable(socket(side, "out"))
                .or(() -> sockets.stream()
                        .filter(socket -> socket.side() == side)
                        .min(Comparator.comparing(socket -> socket.port().pin().equals("event"))));
    }

    /** The header, or all of a terminal. */
    public Box header() {
        return isTerminal() ? box : Box.at(box.corner(), box.width(), metrics.header());
    }

    /** The header's second line, which shows the key setting; of no height if there is none. */
    public Box keyLine() {
        return Box.at(
                box.corner().plus(0, TITLE_HEIGHT),
                box.width(),
                metrics.keyText() == null ? 0 : metrics.header() - TITLE_HEIGHT);
    }
}
