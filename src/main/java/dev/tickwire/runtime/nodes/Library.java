package dev.tickwire.runtime.nodes;

import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Category;
import java.util.ArrayList;
import java.util.List;

/** Every node type that Tickwire and the stock engine supply, in the palette's order. */
public final class Library {

    public static final List<NodeType> ALL = joined(List.of(
            Section.of(Category.EVENTS, EventNodes::defineAll),
            Section.of(Category.BUS, BusNodes::defineAll),
            Section.of(Category.TREE, TreeNodes::defineAll),
            Section.of(Category.FLOW, FlowNodes::defineAll),
            Section.of(Category.FLOW, StateNodes::defineAll),
            Section.of(Category.TIME, TimeNodes::defineAll),
            Section.of(Category.TIME, CameraNodes::defineTimeScale),
            Section.of(Category.TIME, TweenNodes::defineAll),
            Section.of(Category.FLOW, StructureNodes::defineSubgraph),
            Section.of(Category.VARIABLES, StructureNodes::defineVariables),
            Section.of(Category.VARIABLES, VariableNodes::defineAll),
            Section.of(Category.VALUES, MathNodes::defineAll),
            Section.of(Category.VALUES, DataNodes::defineAll),
            Section.of(Category.WORLD, EntityNodes::defineAll),
            Section.of(Category.WORLD, MotionNodes::defineAll),
            Section.of(Category.WORLD, PathNodes::defineAll),
            Section.of(Category.WORLD, RotationNodes::defineAll),
            Section.of(Category.WORLD, ForceNodes::defineAll),
            Section.of(Category.WORLD, WalkingNodes::defineAll),
            Section.of(Category.WORLD, SensingNodes::defineAll),
            Section.of(Category.WORLD, AttachmentNodes::defineAll),
            Section.of(Category.LOOKS, LookNodes::defineAll),
            Section.of(Category.LOOKS, CameraNodes::defineAll),
            Section.of(Category.PLAYER, PlayerNodes::defineAll),
            Section.of(Category.LOADING, LoadingNodes::defineAll),
            Section.of(Category.DEBUG, DebugNodes::defineAll),
            Section.of(Category.ENGINE, StockNodes::defineAll)));

    private Library() {}

    private static List<NodeType> joined(List<List<NodeType>> groups) {
        List<NodeType> all = new ArrayList<>();
        groups.forEach(all::addAll);
        return List.copyOf(all);
    }
}
