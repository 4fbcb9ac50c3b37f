package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What becomes of a node's pins when its settings or its nested blueprint change. */
@FunctionalInterface
interface PinChanges {

    /** The pin's name from now on; null if it goes. */
    @Nullable
    String nameOf(Side side, String pin);

    /** Makes the links of these nodes follow their pins. */
    static void apply(Draft draft, Map<Item, PinChanges> byNode) {
        if (byNode.isEmpty()) {
            return;
        }
        draft.rewire(
                link -> GraphLink.between(follow(link.from(), Side.OUT, byNode), follow(link.to(), Side.IN, byNode)));
    }

    private static @Nullable Port follow(Port port, Side side, Map<Item, PinChanges> byNode) {
        PinChanges changes = byNode.get(port.item());
        String name = changes == null ? port.pin() : changes.nameOf(side, port.pin());
        return name == null ? null : new Port(port.item(), name);
    }
}
