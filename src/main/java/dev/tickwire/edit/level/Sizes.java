package dev.tickwire.edit.level;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.runtime.types.EntityClass;
import java.util.List;

/** Stretches shapes along their own axes, as far as their kind allows: a ball stays round, and a compound in proportion. */
public final class Sizes {
    private Sizes() {}

    /** An entity of one of the engine's classes, with only the keys that change written anew. */
    public static Entity scaled(Entity entity, Vec factors, boolean threeD) {
        EntityClass type = EngineClasses.of(entity);
        ShapeSpec spec = type.shapeOf(entity);
        if (spec == null) {
            return entity;
        }
        Obj after = scaled(spec, factors, threeD);
        Obj config = entity.config();
        for (String key : after.keys()) {
            if (!after.get(key).equals(spec.json().get(key))) {
                List<String> path = type.has(ClassTrait.CHASSIS) ? List.of("chassis", key) : List.of(key);
                config = PropertyEdits.put(config, path, after.get(key));
            }
        }
        return config.equals(entity.config()) ? entity : entity.withConfig(config);
    }

    /** The one of three factors that changes most, for all axes. */
    public static Vec even(Vec factors) {
        return new Vec(1, 1, 1).times(bolder(factors.x(), bolder(factors.y(), factors.z())));
    }

    private static Obj scaled(ShapeSpec spec, Vec factors, boolean threeD) {
        Obj keys = spec.json();
        ShapeKind kind = spec.kind();
        if (kind == null) {
            return keys;
        }
        double round = bolder(factors.x(), factors.y());
        return switch (kind) {
            case BOX -> keys.with("dimensions", stretched(keys.get("dimensions"), factors));
            case CIRCLE, SPHERE -> times(keys, "radius", even(factors).x());
            case CAPSULE -> threeD ? capsule(keys, round, factors.z()) : capsule(keys, factors.x(), factors.y());
            case CYLINDER, CONE -> {
                boolean oval = kind == ShapeKind.CYLINDER && (keys.has("radiusX") || keys.has("radiusY"));
                double radius = keys.get("radius").asNumber(0);
                Obj wide = oval
                        ? keys.with(
                                        "radiusX",
                                        PropertyEdits.tidy(keys.get("radiusX").asNumber(radius) * factors.x()))
                                .with(
                                        "radiusY",
                                        PropertyEdits.tidy(keys.get("radiusY").asNumber(radius) * factors.y()))
                        : times(keys, "radius", round);
                yield times(wide, "height", factors.z());
            }
            case CONVEX_HULL, POLYGON, MESH ->
                keys.with("vertices", Arr.of(keys.get("vertices").items(), vertex -> stretched(vertex, factors)));
            case COMPOUND ->
                keys.with("children", Arr.of(spec.children(), child -> {
                    Obj own = scaled(child, even(factors), threeD);
                    return own.has("position")
                            ? own.with("position", stretched(own.get("position"), even(factors)))
                            : own;
                }));
            case PLANE -> keys;
        };
    }

    /** Its whole length, with the caps, follows {@code along}, but is never less than its width. */
    private static Obj capsule(Obj keys, double across, double along) {
        double radius = Math.abs(keys.get("radius").asNumber(0));
        double length = Math.abs(keys.get("centersDistance").asNumber(0)) + 2 * radius;
        return times(keys, "radius", across)
                .with("centersDistance", PropertyEdits.tidy(Math.max(0, length * along - 2 * radius * across)));
    }

    private static Obj stretched(Value vector, Vec factors) {
        return times(times(times(vector.asObj(), "x", factors.x()), "y", factors.y()), "z", factors.z());
    }

    private static Obj times(Obj keys, String key, double factor) {
        return factor != 1 && keys.get(key) instanceof Num size
                ? keys.with(key, PropertyEdits.tidy(size.value() * factor))
                : keys;
    }

    private static double bolder(double one, double other) {
        return Math.abs(one - 1) >= Math.abs(other - 1) ? one : other;
    }
}
