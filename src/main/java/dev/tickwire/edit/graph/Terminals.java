package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;

/** How terminals map to a blueprint's {@code inputs} and {@code outputs}. */
public final class Terminals {
    private Terminals() {}

    static boolean isTerminal(Item item) {
        return item.kind() == Item.Kind.INPUT || item.kind() == Item.Kind.OUTPUT;
    }

    /** The blueprint's {@code inputs} or {@code outputs}. */
    static Obj ties(Blueprint blueprint, Item.Kind kind) {
        return kind == Item.Kind.INPUT ? blueprint.inputs() : blueprint.outputs();
    }

    /** The side of the terminal's own box that has its pin. */
    static Side side(Item terminal) {
        return terminal.kind() == Item.Kind.INPUT ? Side.OUT : Side.IN;
    }

    /** The link between a terminal and the pin reference that it stands for. */
    public static GraphLink tie(Item terminal, Value pin) {
        return side(terminal).link(Port.terminal(terminal), Port.of(PinRef.of(pin)));
    }

    /** The pin at the other end of a terminal's link. */
    static PinRef pinOf(Item terminal, GraphLink tie) {
        return side(terminal).opposite().end(tie).toPinRef();
    }

    public static String word(Item terminal) {
        return terminal.kind() == Item.Kind.INPUT ? "input" : "output";
    }
}
