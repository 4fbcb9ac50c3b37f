package dev.tickwire.edit.graph;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Wire;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The index of one blueprint's nodes and wires. It is shared by graphs that differ only in layout. */
final class Topology {
    final Map<String, GraphNode> nodes;
    final List<Wire> wires = new ArrayList<>();
    private final Map<Item, List<Wire>> arriving = new HashMap<>();
    private final Map<Item, List<Wire>> leaving = new HashMap<>();

    Topology(Blueprint blueprint) {
        nodes = blueprint.nodesById();
        blueprint.inputs().forEach((name, pin) -> wires.add(Terminals.tie(Item.input(name), pin)));
        blueprint.links().forEach(link -> wires.add(Wire.of(link)));
        blueprint.outputs().forEach((name, pin) -> wires.add(Terminals.tie(Item.output(name), pin)));
        for (Wire wire : wires) {
            arriving.computeIfAbsent(wire.to().item(), unused -> new ArrayList<>(1))
                    .add(wire);
            leaving.computeIfAbsent(wire.from().item(), unused -> new ArrayList<>(1))
                    .add(wire);
        }
    }

    List<Wire> wires(Item item, Side side) {
        return (side == Side.IN ? arriving : leaving).getOrDefault(item, List.of());
    }
}
