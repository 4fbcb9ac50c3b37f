package dev.tickwire.pack;

import dev.tickwire.pack.engine.GgNode;
import dev.tickwire.pack.engine.OwnNodes;
import org.jspecify.annotations.Nullable;

/** The engine's node at the start of a link to a {@link ForeignNode}. */
final class Sender implements OwnNodes.Listener {
    /** Null for good if the engine skips the binding. */
    @Nullable
    GgNode node;

    @Override
    public void built(GgNode made) {
        node = made;
    }
}
