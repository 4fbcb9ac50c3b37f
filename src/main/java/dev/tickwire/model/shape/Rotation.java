package dev.tickwire.model.shape;

import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;

/** How something is turned, as a quaternion of any length. In 2D it is about Z. The results are the same on every system. */
public record Rotation(Vec axis, double w) {
    public static final Rotation NONE = new Rotation(Vec.ZERO, 1);

    /** @param json radians about Z, or a quaternion; anything else is no rotation */
    public static Rotation of(Value json) {
        return json instanceof Num angle
                ? aboutZ(angle.value())
                : new Rotation(Vec.of(json), json.get("w").asNumber(1));
    }

    public static Rotation aboutZ(double radians) {
        return new Rotation(new Vec(0, 0, StrictMath.sin(radians / 2)), StrictMath.cos(radians / 2));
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
        Vec more = turn.unit().times(StrictMath.sin(half));
        double cosine = StrictMath.cos(half);
        return new Rotation(axis.times(cosine).plus(more.times(w)).plus(more.cross(axis)), cosine * w - more.dot(axis))
                .unit();
    }
}
