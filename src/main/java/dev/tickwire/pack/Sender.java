package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.GgNode;
import dev.tickwire.pack.engine.OwnNodes;
import dev.tickwire.runtime.Outlet;
import org.jspecify.annotations.Nullable;

/** The engine's node at the start of the links that leave one of our pins. */
final class Sender implements Outlet, OwnNodes.Listener {
    /** Null for good if the engine skips the binding. */
    @Nullable
    GgNode node;

    @Override
    public void built(GgNode made) {
        node = made;
    }

    @Override
    public void send(Value value) {
        if (node != null) {
            node.emitOwn(value);
        }
    }
}
