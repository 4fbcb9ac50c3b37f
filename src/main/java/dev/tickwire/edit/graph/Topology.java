package dev.tickwire.edit.graph;

import dev.tickwire.model.Blueprint;

/** The index of one blueprint's nodes and links. Each half is kept for as long as edits leave it alone. */
record Topology(NodeIndex nodes, LinkIndex links) {
    static final Topology EMPTY = new Topology(NodeIndex.EMPTY, LinkIndex.EMPTY);

    /** The index of another version of the blueprint. */
    Topology in(Blueprint version) {
        NodeIndex newNodes = nodes.in(version);
        LinkIndex newLinks = links.in(version);
        return newNodes.equals(nodes) && newLinks.equals(links) ? this : new Topology(newNodes, newLinks);
    }
}
