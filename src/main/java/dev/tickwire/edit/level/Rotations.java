package dev.tickwire.edit.level;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;

/** Rotations as people type them, in degrees: in 2D about Z alone, in 3D about X, then Y, then Z. */
public final class Rotations {

    private Rotations() {}

    public static Vec degrees(Value rotation) {
        return Rotation.of(rotation).degrees();
    }

    /** What the engine takes: radians in 2D, a quaternion in 3D. */
    public static Value toJson(Vec degrees, boolean threeD) {
        return threeD ? toJson(Rotation.ofDegrees(degrees)) : Value.of(Math.toRadians(degrees.z()));
    }

    /** A quaternion, as the engine's 3D takes it. */
    public static Value toJson(Rotation rotation) {
        return Obj.EMPTY
                .with("x", PropertyEdits.tidy(rotation.axis().x()))
                .with("y", PropertyEdits.tidy(rotation.axis().y()))
                .with("z", PropertyEdits.tidy(rotation.axis().z()))
                .with("w", PropertyEdits.tidy(rotation.w()));
    }

    /** The rotation with another turn about one axis. */
    public static Value turned(Value rotation, String axis, double degrees, boolean threeD) {
        return toJson(degrees(rotation).overriddenBy(Obj.EMPTY.with(axis, degrees)), threeD);
    }
}
