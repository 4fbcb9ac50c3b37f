package dev.tickwire.edit.level;

import dev.tickwire.edit.Edit;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.ShapeKind;
import dev.tickwire.model.shape.ShapeSpec;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes what an entity's own JSON says: its position, rotation, shape and config. */
public final class PropertyEdits {
    /** A position that is worked out is rounded to this fraction of a unit, so that 0.1 + 0.2 is saved as 0.3. */
    private static final double STEPS_PER_UNIT = 1e9;

    private PropertyEdits() {}

    public static Value get(Value json, List<String> path) {
        Value value = json;
        for (String key : path) {
            value = value.get(key);
        }
        return value;
    }

    /** Sets the value that these keys lead to. Null removes it, with the objects that this leaves empty. */
    public static Obj put(Obj json, List<String> path, @Nullable Value value) {
        String key = path.get(0);
        if (path.size() == 1) {
            return value == null ? json.without(key) : json.with(key, value);
        }
        Obj before = json.get(key).asObj();
        Obj after = put(before, path.subList(1, path.size()), value);
        return after.equals(before) ? json : after.isEmpty() ? json.without(key) : json.with(key, after);
    }

    /** The children that follow them go along. */
    public static Edit move(Targets targets, Vec by, boolean threeD) {
        return Followers.along(targets.edit(entity -> moved(entity, by, threeD)), threeD);
    }

    public static Entity moved(Entity entity, Vec by, boolean threeD) {
        Obj position = complete(entity.json().get("position"), threeD);
        Obj offset = by.toJson(threeD);
        for (String axis : offset.keys()) {
            double step = offset.get(axis).asNumber(0);
            if (tidy(step) != 0) {
                position = position.with(axis, tidy(position.get(axis).asNumber(0) + step));
            }
        }
        return tidy(by.length()) == 0 ? entity : new Entity(entity.json().with("position", position));
    }

    public static Vec tidy(Vec vector) {
        return new Vec(tidy(vector.x()), tidy(vector.y()), tidy(vector.z()));
    }

    public static double tidy(double number) {
        return Math.rint(number * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0.0;
    }

    /** The vector with 0 for each coordinate that it lacks. */
    public static Obj complete(Value vector, boolean threeD) {
        return vector.asObj().withDefaults(Vec.ZERO.toJson(threeD));
    }

    /** The old shape's size goes, and the new one gets a size of its own. Null leaves it without a shape. */
    public static Entity withShape(Entity entity, @Nullable ShapeKind kind, WorldSetup world) {
        if (kind == null) {
            return new Entity(entity.json().without("shape"));
        }
        ShapeSpec old = EngineClasses.of(entity).shapeOf(entity);
        return new Entity(entity.json().with("shape", kind.name()))
                .withConfig(resized(entity.config(), old == null ? null : old.kind(), kind, world));
    }

    /** The keys of a shape, with the size of its new kind in place of the old one's. */
    public static Obj resized(Obj keys, @Nullable ShapeKind oldKind, ShapeKind kind, WorldSetup world) {
        Set<String> gone = new HashSet<>(kind == ShapeKind.CYLINDER ? List.of() : List.of("radiusX", "radiusY"));
        gone.addAll(oldKind == null ? List.of() : oldKind.sizeKeys());
        kind.sizeKeys().forEach(gone::remove);
        return keys.without(gone).withDefaults(NewEntities.size(kind, world));
    }
}
