package dev.tickwire.model.shape;

import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;

/** How something is turned, as a quaternion of any length. In 2D it is about Z. The results are the same on every system. */
public record Rotation(Vec axis, double w) {
    public static final Rotation NONE = new Rotation(Vec.ZERO, 1);

    private static final double SHOWN_STEPS_PER_DEGREE = 1e4;

    /** Where the turn about Y is this near a quarter, those about X and Z are the same turn. */
    private static final double GIMBAL_LOCK = 1e-6;

    /** @param json radians about Z, or a quaternion; anything else is no rotation */
    public static Rotation of(Value json) {
        return json instanceof Num angle
                ? aboutZ(angle.value())
                : new Rotation(Vec.of(json), json.get("w").asNumber(1));
    }

    public static Rotation aboutZ(double radians) {
        return new Rotation(new Vec(0, 0, Trigonometry.sin(radians / 2)), Trigonometry.cos(radians / 2));
    }

    /** From degrees about X, then Y, then Z. */
    public static Rotation ofDegrees(Vec degrees) {
        Vec radians = degrees.times(Math.PI / 180);
        return NONE.spunBy(new Vec(radians.x(), 0, 0))
                .spunBy(new Vec(0, radians.y(), 0))
                .spunBy(new Vec(0, 0, radians.z()));
    }

    /** As people read it: degrees about X, then Y, then Z, from -180 to 180 and to four places. */
    public Vec degrees() {
        Frame frame = Frame.of(Vec.ZERO, this);
        double level = new Vec(frame.x().x(), frame.x().y(), 0).length();
        double aboutY = shown(-frame.x().z(), level);
        return level < GIMBAL_LOCK
                ? new Vec(0, aboutY, shown(-frame.y().x(), frame.y().y()))
                : new Vec(
                        shown(frame.y().z(), frame.z().z()),
                        aboutY,
                        shown(frame.x().y(), frame.x().x()));
    }

    private static double shown(double y, double x) {
        double degrees = Math.floor(Trigonometry.atan2(y, x) * 180 / Math.PI * SHOWN_STEPS_PER_DEGREE + 0.5)
                / SHOWN_STEPS_PER_DEGREE;
        return degrees == -180 ? 180 : degrees + 0.0;
    }

    /** The shortest turn that makes it, as {@link #spunBy} takes one. */
    public Vec asTurn() {
        return axis.unit().times((w < 0 ? -2 : 2) * Trigonometry.atan2(axis.length(), Math.abs(w)));
    }

    public Rotation inverse() {
        return new Rotation(Vec.ZERO.minus(axis), w);
    }

    /** This rotation, then another. */
    public Rotation then(Rotation next) {
        return new Rotation(
                axis.times(next.w).plus(next.axis.times(w)).plus(next.axis.cross(axis)),
                next.w * w - next.axis.dot(axis));
    }

    public Vec turn(Vec vector) {
        double norm = axis.dot(axis) + w * w;
        if (norm == 0) {
            return vector;
        }
        Vec across = axis.cross(vector).times(2 / norm);
        return vector.plus(across.times(w)).plus(axis.cross(across));
    }

    /** The same with a length of 1. */
    public Rotation unit() {
        double length = Math.sqrt(axis.dot(axis) + w * w);
        return length > 0 && Double.isFinite(length) ? new Rotation(axis.times(1 / length), w / length) : NONE;
    }

    /** This rotation, then one about a vector by its length in radians. */
    public Rotation spunBy(Vec turn) {
        double half = turn.length() / 2;
        return then(new Rotation(turn.unit().times(Trigonometry.sin(half)), Trigonometry.cos(half)))
                .unit();
    }
}
