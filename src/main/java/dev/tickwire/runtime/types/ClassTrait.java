package dev.tickwire.runtime.types;

/** Something that is true of all entities of a class. */
public enum ClassTrait {
    /** The engine builds a body for it, and fails the load if it cannot. */
    BODY,
    /** It has no body, and so never takes part in a contact. */
    BODILESS,
    /** The level chooses its shape, where other classes with a body have one of their own. */
    ANY_SHAPE,
    /** Its config has a rigid body and a material. */
    RIGID,
    /** The game declares that it stops the Player and other bodies. */
    SOLID,
    /** The size of its body is under {@code chassis} in its config. */
    CHASSIS,
    /** The engine draws it, or its parts, and can hide that. */
    DRAWN,
    /** It plays a clip. */
    SOUNDS,
    /** The player steers it. */
    STEERED,
    /** It adds itself to the world before its events are bound, and so misses its first {@code onSpawned$}. */
    JOINS_BEFORE_BINDING,
    /** Only a 3D level can have it. */
    THREE_D
}
