package dev.tickwire.edit.graph;

import dev.tickwire.model.Blueprint;

/** The index of one blueprint's nodes and wires. Each half is kept for as long as edits leave it alone. */
record Topology(NodeIndex nodes, WireIndex wires) {
    static final Topology EMPTY = new Topology(NodeIndex.EMPTY, WireIndex.EMPTY);

    /** The index of another version of the blueprint. */
    Topology in(Blueprint version) {
        NodeIndex newNodes = nodes.in(version);
        WireIndex newWires = wires.in(version);
        return newNodes.equals(nodes) && newWires.equals(wires) ? this : new Topology(newNodes, newWires);
    }
}
