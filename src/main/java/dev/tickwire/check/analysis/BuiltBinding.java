package dev.tickwire.check.analysis;

import dev.tickwire.model.Entity;

/** An entry of an entity's {@code events} that names a blueprint or a node type, and so makes a behaviour. */
public record BuiltBinding(BuiltEntity owner, String event, BuiltGraph graph) {

    public Location location() {
        return owner.binding(event);
    }

    public boolean isAttachment() {
        return event.equals(Entity.ATTACH_EVENT);
    }
}
