package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Port;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.types.Output;
import java.util.List;

/** Which edge of a box a pin is on. An input and an output of one node may share a name, so a port does not tell. */
public enum Side {
    /** Where links arrive: a node's inputs, and the pin of an output terminal. */
    IN,
    /** Where links leave: a node's outputs, and the pin of an input terminal. */
    OUT;

    public Side opposite() {
        return this == IN ? OUT : IN;
    }

    /** The end of the link that is on this side of its box. */
    public Port end(GraphLink link) {
        return this == IN ? link.to() : link.from();
    }

    /** The link between a port on this side and one on the other. */
    public GraphLink link(Port own, Port other) {
        return this == IN ? new GraphLink(other, own) : new GraphLink(own, other);
    }

    public List<String> pinNames(Signature signature) {
        return this == IN
                ? signature.inputs().stream().map(Input::name).toList()
                : signature.outputs().stream().map(Output::name).toList();
    }
}
