package dev.tickwire.pack;

import dev.tickwire.pack.engine.GgNode;
import dev.tickwire.pack.engine.OwnNodes;
import org.teavm.jso.JSObject;

/**
 * The node that a graph's binding fires. Its building and its disposal tell the actor how far the engine is. By itself,
 * it is the sentinel.
 */
class EntryNode implements OwnNodes.Listener {
    private final Actor owner;

    EntryNode(Actor owner) {
        this.owner = owner;
    }

    @Override
    public void built(GgNode node) {
        owner.binding();
    }

    @Override
    public void fired(JSObject value) {
        owner.catchUp();
    }

    @Override
    public void disposed() {
        owner.disposing();
    }
}
