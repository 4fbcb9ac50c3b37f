package dev.tickwire.runtime.types;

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

    /** Whether it stops the Player and dynamic bodies. */
    public boolean isSolid() {
        return this != TRIGGER && this != UNKNOWN;
    }
}
