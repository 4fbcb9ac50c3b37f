package dev.tickwire.edit.arrange;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.IElkProgressMonitor;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** ELK's layered layout, with pins where the canvas draws them and targets stacked in firing order where it can. */
final class ElkLayout {
    /** Wide enough for a short value of the run beside a pin. */
    private static final double COLUMN_GAP = 96;
    /** Between a node and a link that is led past it. */
    private static final double LINK_GAP = 20;

    private static final double ROW_GAP = 32;
    private static final double PART_GAP = 64;

    private final Graph graph;
    private final ElkNode root = ElkGraphUtil.createGraph();
    private final Map<Item, ElkNode> nodes = new HashMap<>();
    private final Map<Map.Entry<Port, Side>, ElkPort> ports = new HashMap<>();

    private ElkLayout(Graph graph) {
        this.graph = graph;
        root.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        root.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
        root.setProperty(CoreOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        root.setProperty(CoreOptions.SPACING_NODE_NODE, ROW_GAP);
        root.setProperty(CoreOptions.SPACING_EDGE_NODE, LINK_GAP);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, LINK_GAP);
        root.setProperty(CoreOptions.SPACING_COMPONENT_COMPONENT, PART_GAP);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, COLUMN_GAP);
        root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_EDGES);
        root.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.RIGHTDOWN);
    }

    static Arrangement of(Graph graph, List<Item> items, List<GraphLink> links, BooleanSupplier cancelled) {
        ElkLayout layout = new ElkLayout(graph);
        items.forEach(layout::node);
        Map<GraphLink, ElkEdge> edges = new HashMap<>();
        links.forEach(link -> edges.put(
                link,
                ElkGraphUtil.createSimpleEdge(layout.port(link.from(), Side.OUT), layout.port(link.to(), Side.IN))));
        new RecursiveGraphLayoutEngine().layout(layout.root, new NullElkProgressMonitor() {
            @Override
            public boolean isCanceled() {
                return cancelled.getAsBoolean();
            }

            @Override
            public IElkProgressMonitor subTask(float work) {
                return this;
            }
        });
        Map<Item, Point> positions = new HashMap<>();
        layout.nodes.forEach((item, node) -> positions.put(item, new Point(node.getX(), node.getY())));
        Map<GraphLink, List<Point>> bends = new HashMap<>();
        edges.forEach((link, edge) -> bends.put(
                link,
                edge.getSections().stream()
                        .flatMap(section -> section.getBendPoints().stream())
                        .map(bend -> new Point(bend.getX(), bend.getY()))
                        .toList()));
        return new Arrangement(positions, bends);
    }

    private ElkNode node(Item item) {
        return nodes.computeIfAbsent(item, unused -> {
            ElkNode node = ElkGraphUtil.createNode(root);
            node.setDimensions(graph.metrics(item).width(), graph.metrics(item).height());
            node.setProperty(CoreOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            return node;
        });
    }

    private ElkPort port(Port pin, Side side) {
        return ports.computeIfAbsent(Map.entry(pin, side), unused -> {
            ElkPort port = ElkGraphUtil.createPort(node(pin.item()));
            Point anchor = graph.metrics(pin.item()).anchor(side, pin.pin());
            port.setLocation(anchor.x(), anchor.y());
            port.setProperty(CoreOptions.PORT_SIDE, side == Side.IN ? PortSide.WEST : PortSide.EAST);
            return port;
        });
    }
}
