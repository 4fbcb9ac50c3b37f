package dev.tickwire.runtime.types;

import org.jspecify.annotations.Nullable;

/** The part that an entity's body plays in physics. */
public enum BodyKind {
    /** Others pass through it, and it tells of them. */
    TRIGGER,
    STATIC,
    /** Nodes move it, and it pushes what is in its way. */
    KINEMATIC,
    DYNAMIC,
    PLAYER,
    /** Of a class of the game's that does not say. It makes the contacts that its events tell of, and nothing pushes it. */
    UNKNOWN;

    /** Whether gravity, and what it runs into, move it. */
    public boolean isMovedByPhysics() {
        return this == DYNAMIC || this == PLAYER;
    }

    /** Why an impulse or a force would do nothing to such a body; null for a dynamic one. */
    public @Nullable String objectionToPushing() {
        return switch (this) {
            case DYNAMIC -> null;
            case UNKNOWN -> "it has no body that is declared to be dynamic";
            case PLAYER -> "a Player has no mass, so set its velocity";
            case TRIGGER -> "it is a trigger";
            case STATIC, KINEMATIC -> "its body is " + (this == STATIC ? "static" : "kinematic") + ", not dynamic";
        };
    }

    /** Whether it stops the Player and dynamic bodies. */
    public boolean isSolid() {
        return this != TRIGGER && this != UNKNOWN;
    }
}
