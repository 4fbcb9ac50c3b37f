package dev.tickwire.edit.level;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Rotation;

/** Rotations as people type them, in degrees: in 2D about Z alone, in 3D about X, then Y, then Z. */
public final class Rotations {
    private static final double SHOWN_STEPS_PER_DEGREE = 1e4;

    /** Where the turn about Y is this near a quarter, those about X and Z are the same turn. */
    private static final double GIMBAL_LOCK = 1e-6;

    private Rotations() {}

    public static Vec degrees(Value rotation) {
        Frame frame = Frame.of(Vec.ZERO, rotation);
        double level = Math.hypot(frame.x().x(), frame.x().y());
        double aboutY = Math.atan2(-frame.x().z(), level);
        return level < GIMBAL_LOCK
                ? new Vec(
                        0,
                        shown(aboutY),
                        shown(Math.atan2(-frame.y().x(), frame.y().y())))
                : new Vec(
                        shown(Math.atan2(frame.y().z(), frame.z().z())),
                        shown(aboutY),
                        shown(Math.atan2(frame.x().y(), frame.x().x())));
    }

    /** What the engine takes: radians in 2D, a quaternion in 3D. */
    public static Value toJson(Vec degrees, boolean threeD) {
        if (!threeD) {
            return Value.of(Math.toRadians(degrees.z()));
        }
        Vec half = degrees.times(Math.PI / 360);
        Vec sin = new Vec(Math.sin(half.x()), Math.sin(half.y()), Math.sin(half.z()));
        Vec cos = new Vec(Math.cos(half.x()), Math.cos(half.y()), Math.cos(half.z()));
        Vec axis = new Vec(
                sin.x() * cos.y() * cos.z() - cos.x() * sin.y() * sin.z(),
                cos.x() * sin.y() * cos.z() + sin.x() * cos.y() * sin.z(),
                cos.x() * cos.y() * sin.z() - sin.x() * sin.y() * cos.z());
        return toJson(new Rotation(axis, cos.x() * cos.y() * cos.z() + sin.x() * sin.y() * sin.z()));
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

    private static double shown(double radians) {
        return Math.rint(Math.toDegrees(radians) * SHOWN_STEPS_PER_DEGREE) / SHOWN_STEPS_PER_DEGREE + 0.0;
    }
}
