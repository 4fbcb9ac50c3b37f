package dev.tickwire.edit.graph;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.Wire;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What becomes of a node's pins when its settings or its nested blueprint change. */
@FunctionalInterface
interface PinChanges {

    /** The pin's name from now on; null if it goes. */
    @Nullable
    String nameOf(Side side, String pin);

    /** Makes the wires of these nodes follow their pins. */
    static void apply(Draft draft, Set<Item> nodes, PinChanges changes) {
        draft.rewire(wire -> {
            Port from = changes.follow(wire.from(), Side.OUT, nodes);
            Port to = changes.follow(wire.to(), Side.IN, nodes);
            return from == null || to == null ? null : new Wire(from, to);
        });
    }

    private @Nullable Port follow(Port port, Side side, Set<Item> nodes) {
        String name = nodes.contains(port.item()) ? nameOf(side, port.pin()) : port.pin();
        return name == null ? null : new Port(port.item(), name);
    }
}
