package dev.tickwire.model.shape;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;

/** A position and a rotation: where the origin and the three axes of a shape lie. */
public record Frame(Vec origin, Vec x, Vec y, Vec z) {
    public static final Frame IDENTITY = new Frame(Vec.ZERO, new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(0, 0, 1));

    /** @param rotation radians about Z, or a quaternion of any length; anything else is no rotation */
    public static Frame of(Vec origin, Value rotation) {
        return of(origin, Rotation.of(rotation));
    }

    public static Frame of(Vec origin, Rotation rotation) {
        return new Frame(origin, rotation.turn(IDENTITY.x), rotation.turn(IDENTITY.y), rotation.turn(IDENTITY.z));
    }

    public Vec direction(Vec local) {
        return x.times(local.x()).plus(y.times(local.y())).plus(z.times(local.z()));
    }

    public Vec point(Vec local) {
        return origin.plus(direction(local));
    }

    /** A frame that is given relative to this one. */
    public Frame then(Frame inner) {
        return new Frame(point(inner.origin), direction(inner.x), direction(inner.y), direction(inner.z));
    }
}
