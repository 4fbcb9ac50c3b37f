package dev.tickwire.edit;

import dev.tickwire.model.PinRef;
import org.jspecify.annotations.Nullable;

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

    /** Written out, as a record's own is many times slower until it is fully compiled, and each link of a graph is hashed. */
    @Override
    public int hashCode() {
        return 31 * item.hashCode() + pin.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Port port && item.equals(port.item) && pin.equals(port.pin);
    }
}
