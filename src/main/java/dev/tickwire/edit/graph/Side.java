package dev.tickwire.edit.graph;

import dev.tickwire.edit.Port;
import dev.tickwire.edit.Wire;

/** Which edge of a box a pin is on. An input and an output of one node may share a name, so a port does not tell. */
public enum Side {
    /** Where wires arrive: a node's inputs, and the pin of an output terminal. */
    IN,
    /** Where wires leave: a node's outputs, and the pin of an input terminal. */
    OUT;

    public Side opposite() {
        return this == IN ? OUT : IN;
    }

    /** The end of the wire that is on this side of its box. */
    public Port end(Wire wire) {
        return this == IN ? wire.to() : wire.from();
    }

    /** The wire between a port on this side and one on the other. */
    public Wire wire(Port own, Port other) {
        return this == IN ? new Wire(other, own) : new Wire(own, other);
    }
}
