package dev.tickwire.model.shape;

import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;

/** A position and a rotation: where the origin and the three axes of a shape lie. */
public record Frame(Vec origin, Vec x, Vec y, Vec z) {
    public static final Frame IDENTITY = new Frame(Vec.ZERO, new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(0, 0, 1));

    /** @param rotation radians about Z, or a quaternion of any length; anything else is no rotation */
    public static Frame of(Vec origin, Value rotation) {
        Vec axis = Vec.of(rotation);
        double w = rotation.get("w").asNumber(1);
        if (rotation instanceof Num angle) {
            axis = new Vec(0, 0, StrictMath.sin(angle.value() / 2));
            w = StrictMath.cos(angle.value() / 2);
        }
        return new Frame(origin, turn(IDENTITY.x, axis, w), turn(IDENTITY.y, axis, w), turn(IDENTITY.z, axis, w));
    }

    private static Vec turn(Vec vector, Vec axis, double w) {
        double norm = axis.dot(axis) + w * w;
        if (norm == 0) {
            return vector;
        }
        Vec across = axis.cross(vector).times(2 / norm);
        return vector.plus(across.times(w)).plus(axis.cross(across));
    }

    Vec direction(Vec local) {
        return x.times(local.x()).plus(y.times(local.y())).plus(z.times(local.z()));
    }

    Vec point(Vec local) {
        return origin.plus(direction(local));
    }

    /** A frame that is given relative to this one. */
    Frame then(Frame inner) {
        return new Frame(point(inner.origin), direction(inner.x), direction(inner.y), direction(inner.z));
    }
}
