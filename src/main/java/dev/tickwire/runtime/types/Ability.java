package dev.tickwire.runtime.types;

import dev.tickwire.model.Entity;
import org.jspecify.annotations.Nullable;

/** Something of looks or sound that only some entities can do. The checks and the run both ask it, and so agree. */
public enum Ability {
    VISIBILITY,
    COLOUR,
    ANIMATION,
    SOUND;

    public static final String ONLY_IN_2D = "is in a 3D level, and the engine has tint and opacity only in 2D";

    public boolean existsIn(boolean threeD) {
        return this != COLOUR || !threeD;
    }

    /** That of the entity in the trait's setting; null for a trait that needs none. */
    public static @Nullable Ability neededBy(Trait trait) {
        return switch (trait) {
            case HIDES -> VISIBILITY;
            case COLOURS -> COLOUR;
            case ANIMATES -> ANIMATION;
            case SOUNDS -> SOUND;
            default -> null;
        };
    }

    /** Why an entity cannot, as the end of a sentence that starts with its name; null if it can, or only the game can tell. */
    public @Nullable String lackOf(EntityClass type, Entity entity, boolean threeD) {
        if (!existsIn(threeD)) {
            return ONLY_IN_2D;
        }
        if (type.origin().isGames()) {
            return null;
        }
        if (this == SOUND) {
            return type.has(ClassTrait.SOUNDS) ? null : "is not a Sound";
        }
        if (!type.has(ClassTrait.DRAWN)) {
            return "is of the class " + type.name() + ", whose looks the engine cannot change";
        }
        boolean hasModel = threeD
                && type.has(ClassTrait.STEERED)
                && entity.config().get("display").asObj().has("model");
        return this != ANIMATION || hasModel
                ? null
                : "has no animations: of the engine's classes, only a 3D Player with a display.model has";
    }
}
