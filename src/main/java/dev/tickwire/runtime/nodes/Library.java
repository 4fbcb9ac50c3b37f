package dev.tickwire.runtime.nodes;

import dev.tickwire.runtime.types.NodeType;
import java.util.ArrayList;
import java.util.List;

/** Every node type that Tickwire and the stock engine supply, in the palette's order. */
public final class Library {

    public static final List<NodeType> ALL = joined(List.of(
            EventNodes.ALL,
            BusNodes.ALL,
            TreeNodes.ALL,
            FlowNodes.ALL,
            TimeNodes.ALL,
            StructureNodes.ALL,
            VariableNodes.ALL,
            MathNodes.ALL,
            DataNodes.ALL,
            EntityNodes.ALL,
            MotionNodes.ALL,
            PlayerNodes.ALL,
            LoadingNodes.ALL,
            DebugNodes.ALL,
            StockNodes.ALL));

    private Library() {}

    private static List<NodeType> joined(List<List<NodeType>> groups) {
        List<NodeType> all = new ArrayList<>();
        groups.forEach(all::addAll);
        return List.copyOf(all);
    }
}
