package dev.tickwire.runtime.catalog;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Level;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.DeclaredPhysics;
import dev.tickwire.runtime.types.Dimensions;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The physical world that a level runs in: what the game declares, and otherwise the engine's defaults.
 *
 * @param gravity as the engine's world has it. Bodies take it as metres, and a Player as the level's units
 * @param unitsPerMetre 1 in 3D
 */
public record WorldSetup(BackEnd backEnd, Vec gravity, double unitsPerMetre, boolean threeD) {
    public static final double PIXELS_PER_METRE = 100;

    private static final double USUAL_GRAVITY = 9.82;

    /** Few things in a level are this many metres thick, and few are fewer pixels. */
    private static final double THINNEST_IN_PIXELS = 5;

    /** The scene asks after every edit, so a large level is judged by its first shapes. */
    private static final int SHAPES_THAT_TELL = 500;

    public static WorldSetup of(Level level, Catalog catalog) {
        return of(level, catalog, Dimensions.isThreeD(level));
    }

    /** For a level that does not yet tell whether it is 3D. */
    public static WorldSetup of(Level level, Catalog catalog, boolean threeD) {
        DeclaredPhysics declared = catalog.game().physics();
        BackEnd backEnd = Objects.requireNonNullElse(declared.backEnd(), BackEnd.RAPIER);
        if (threeD) {
            return new WorldSetup(
                    backEnd, Objects.requireNonNullElse(declared.gravity(), new Vec(0, 0, -USUAL_GRAVITY)), 1, true);
        }
        Vec gravity = Objects.requireNonNullElse(declared.gravity(), new Vec(0, USUAL_GRAVITY, 0));
        double unit = Objects.requireNonNullElseGet(declared.unitsPerMetre(), () -> unitBySizes(level, catalog));
        return new WorldSetup(backEnd, new Vec(gravity.x(), gravity.y(), 0), unit, false);
    }

    /** By the median thickness of its shapes. A Player of the default size says nothing, as that is the same in any unit. */
    private static double unitBySizes(Level level, Catalog catalog) {
        List<Double> thicknesses = new ArrayList<>();
        for (Entity entity : level.entitiesAndTemplates()) {
            EntityClass type = catalog.entityClass(entity.className());
            Shape shape = Shape.unturned(type.shapeOf(entity), false);
            if (shape != null
                    && (!type.has(ClassTrait.STEERED) || entity.config().has("radius"))) {
                thicknesses.add(shape.bounds().thickness(false));
            }
            if (thicknesses.size() == SHAPES_THAT_TELL) {
                break;
            }
        }
        thicknesses.sort(null);
        return thicknesses.isEmpty() || thicknesses.get((thicknesses.size() - 1) / 2) >= THINNEST_IN_PIXELS
                ? PIXELS_PER_METRE
                : 1;
    }

    /** Whether its unit is so small that sizes and speeds which are meant as metres are of no use. */
    public boolean isInPixels() {
        return unitsPerMetre >= THINNEST_IN_PIXELS;
    }

    /** Against the usual gravity. The Y axis of 2D points down. */
    public Vec up() {
        return threeD ? new Vec(0, 0, 1) : new Vec(0, -1, 0);
    }
}
