package dev.tickwire.runtime.types;

import java.util.List;

/** The physics libraries that a game can run on, and which pairs of bodies make contact on each. */
public enum BackEnd {
    RAPIER("rapier"),
    MATTER("matter"),
    AMMO("ammo");

    private final String label;

    BackEnd(String label) {
        this.label = label;
    }

    /** Those that the engine has for a 2D or a 3D world. */
    public static List<BackEnd> available(boolean threeD) {
        return List.of(RAPIER, threeD ? AMMO : MATTER);
    }

    /** Its name in {@code tickwire.types.json}. */
    public String label() {
        return label;
    }

    /** Whether two such bodies that touch give any event: of a trigger if one of them is that, else of a collision. */
    public boolean makesContact(BodyKind first, BodyKind second) {
        return first == BodyKind.TRIGGER
                ? senses(second)
                : second == BodyKind.TRIGGER ? senses(first) : collides(first, second);
    }

    /** Whether a trigger tells of such a body entering and leaving. */
    public boolean senses(BodyKind body) {
        return switch (body) {
            case DYNAMIC, PLAYER, UNKNOWN -> true;
            case KINEMATIC -> this != RAPIER;
            case STATIC -> this == AMMO;
            case TRIGGER -> false;
        };
    }

    /** Whether two such bodies tell of their collision. The Player stops at a wall or shoves a crate without an event. */
    public boolean collides(BodyKind first, BodyKind second) {
        if (first == BodyKind.TRIGGER || second == BodyKind.TRIGGER) {
            return false;
        }
        if (first == BodyKind.UNKNOWN || second == BodyKind.UNKNOWN) {
            return true;
        }
        return first != BodyKind.PLAYER
                && second != BodyKind.PLAYER
                && (first == BodyKind.DYNAMIC || second == BodyKind.DYNAMIC);
    }
}
