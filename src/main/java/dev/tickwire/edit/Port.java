package dev.tickwire.edit;

import dev.tickwire.model.PinRef;

/** One end of a link: a pin of a node, or a terminal, whose only pin has the empty name. */
public record Port(Item item, String pin) {

    public static Port of(PinRef pin) {
        return new Port(Item.node(pin.node()), pin.pin());
    }

    public static Port terminal(Item terminal) {
        return new Port(terminal, "");
    }

    public boolean isTerminal() {
        return item.kind() != Item.Kind.NODE;
    }

    public PinRef toPinRef() {
        return new PinRef(item.id(), pin);
    }
}
