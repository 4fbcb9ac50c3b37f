package dev.tickwire.check.analysis;

/** A link whose two nodes exist, with its index in {@code links}. */
public record BuiltLink(int index, BuiltPin from, BuiltPin to) {

    public Location location() {
        return from.node.graph.location.at("links").at(index);
    }
}
