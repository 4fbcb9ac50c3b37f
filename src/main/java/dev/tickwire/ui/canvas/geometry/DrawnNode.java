package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.FormulaLine;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Pin;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node or terminal as it is drawn.
 *
 * @param category null for a terminal, and for a node that links lead to but that is not there
 * @param assumed whether its type is one that nobody declared
 * @param placeholder shown while its key setting is empty: what stands in for that, or else its name
 * @param linked which of its {@link #pins} have a link
 */
public record DrawnNode(
        @Override Item item,
        Box box,
        NodeMetrics metrics,
        @Nullable Category category,
        boolean assumed,
        String placeholder,
        BitSet linked)
        implements Hit {
    private static final double TITLE_HEIGHT = 26;

    static DrawnNode of(Graph graph, Item item, Point corner) {
        NodeMetrics metrics = graph.metrics(item);
        GraphNode node = graph.node(item);
        NodeType type = node == null ? null : graph.catalog().nodeType(node.type());
        boolean assumed = type != null && type.origin() == Origin.ASSUMED;
        Setting key = node != null && "".equals(metrics.keyText())
                ? graph.signature(node).keySetting()
                : null;
        BitSet linked = new BitSet();
        for (Side side : Side.values()) {
            for (GraphLink link : graph.links(item, side)) {
                linked.set(index(metrics, side, metrics.row(side, side.end(link).pin())));
            }
        }
        return new DrawnNode(
                item,
                Box.at(corner, metrics.width(), metrics.height()),
                metrics,
                type == null ? null : type.category(),
                assumed,
                key == null ? "" : placeholder(key, metrics, linked),
                linked);
    }

    private static String placeholder(Setting key, NodeMetrics metrics, BitSet linked) {
        int row = metrics.row(Side.IN, key.name());
        return key.standIn().isEmpty() || (row >= 0 && linked.get(row)) ? key.name() : key.standIn();
    }

    private static int index(NodeMetrics metrics, Side side, int row) {
        return side == Side.IN ? row : metrics.inputs().size() + row;
    }

    public boolean isTerminal() {
        return item.kind() != Item.Kind.NODE;
    }

    /** Whether it fires without being triggered, as an event node or an input does. */
    public boolean isEvent() {
        return !metrics.outputs().isEmpty() && !metrics.inputs().hasTrigger();
    }

    /** Whether it stands for a node that links name but the blueprint lacks. */
    public boolean isMissing() {
        return category == null && !isTerminal();
    }

    /** The inputs and then the outputs. They are made when asked for, as most nodes of a large graph are never seen close. */
    public List<DrawnPin> pins() {
        return pinsLevelWith(box);
    }

    /** Those whose rows have some height in common with an area. */
    public List<DrawnPin> pinsLevelWith(Box area) {
        List<DrawnPin> pins = new ArrayList<>();
        double top = box.y() + metrics.header();
        int first = (int) Math.max(0, (area.y() - top) / NodeMetrics.ROW);
        for (Side side : Side.values()) {
            List<Pin> rows = metrics.pins(side);
            for (int row = first; row < rows.size() && top + row * NodeMetrics.ROW <= area.bottom(); row++) {
                pins.add(pin(side, row, new Port(item, rows.get(row).name())));
            }
        }
        return pins;
    }

    public @Nullable DrawnPin pin(Side side, Port port) {
        int row = metrics.row(side, port.pin());
        return row < 0 ? null : pin(side, row, port);
    }

    private DrawnPin pin(Side side, int row, Port port) {
        Pin pin = metrics.pins(side).get(row);
        Point centre = new Point(side == Side.IN ? box.x() : box.right(), box.y() + metrics.rowCentre(row));
        DrawnPin.Shape shape = pin.declared()
                ? DrawnPin.Shape.of(pin.role())
                : assumed ? DrawnPin.Shape.ASSUMED : DrawnPin.Shape.ABSENT;
        return new DrawnPin(port, side, centre, shape, pin.type(), linked.get(index(metrics, side, row)));
    }

    /** The pin that a flow most likely uses on one side: {@code out} if there is one, else the first. */
    public Optional<DrawnPin> firstPin(Side side) {
        return Optional.ofNullable(pin(side, new Port(item, "out")))
                .or(() -> pins().stream()
                        .filter(pin -> pin.side() == side)
                        .min(Comparator.comparing(pin -> pin.port().pin().equals("event"))));
    }

    /** The header, or all of a terminal. */
    public Box header() {
        return isTerminal() ? box : Box.at(box.corner(), box.width(), metrics.header());
    }

    /** Where one of the lines of its formulas is written. */
    public Box formulaLine(int line) {
        return Box.at(box.corner().plus(0, metrics.formulaTop(line)), box.width(), FormulaLine.HEIGHT);
    }

    /** The header's second line, which shows the key setting if there is one. */
    public Box keyLine() {
        return Box.at(box.corner().plus(0, TITLE_HEIGHT), box.width(), metrics.header() - TITLE_HEIGHT);
    }
}
