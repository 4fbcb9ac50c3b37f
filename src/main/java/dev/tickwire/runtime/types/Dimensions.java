package dev.tickwire.runtime.types;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Obj;
import java.util.List;

/** Tells 2D levels from 3D ones, which their files do not say. */
public final class Dimensions {

    private static final List<String> SHAPES_OF_3D = List.of("SPHERE", "CYLINDER", "CONE", "PLANE", "MESH");

    private Dimensions() {}

    /** Whether any entity or template has a {@code z}, a quaternion, or a shape or class that only 3D has. A level that places nothing goes by its libraries. */
    public static boolean isThreeD(Level level) {
        boolean placed = false;
        for (Entity entity : level.entitiesAndTemplates()) {
            if (isThreeD(entity)) {
                return true;
            }
            placed |= entity.json().has("position");
        }
        for (Level library : level.project().libraries().values()) {
            if (!placed && isThreeD(library)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isThreeD(Entity entity) {
        Obj json = entity.json();
        return json.get("position").asObj().has("z")
                || json.get("rotation").asObj().has("w")
                || entity.config().get("dimensions").asObj().has("z")
                || SHAPES_OF_3D.contains(json.get("shape").asText(""))
                || EngineClasses.of(entity).has(ClassTrait.THREE_D);
    }
}
