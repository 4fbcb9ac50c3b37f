package dev.tickwire.model.shape;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Vec;

/** Where something is and how it is turned. */
public record Pose(Vec position, Rotation rotation) {
    public static final Pose ORIGIN = new Pose(Vec.ZERO, Rotation.NONE);

    /** As the level's file places it. */
    public static Pose of(Entity entity) {
        return new Pose(
                entity.position(), Rotation.of(entity.json().get("rotation")).unit());
    }

    /** A point that is given relative to this pose. */
    public Vec point(Vec local) {
        return position.plus(rotation.turn(local));
    }

    /** The opposite of {@link #point}. */
    public Vec local(Vec point) {
        return rotation.inverse().turn(point.minus(position));
    }

    /** A pose that is given relative to this one. */
    public Pose carrying(Pose local) {
        return new Pose(point(local.position), local.rotation.then(rotation));
    }

    /** The opposite of {@link #carrying}. */
    public Pose relativeTo(Pose frame) {
        return new Pose(frame.local(position), rotation.then(frame.rotation.inverse()));
    }
}
