package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.sim.contact.Collider;
import java.util.Objects;

/** A body in one step, in metres: first as the step finds it, then as the solver leaves it. */
final class Rigid {
    /** Its place in the step's list. */
    final int index;

    final Collider collider;

    /** In the level's units: all that it may touch in this step lies within these. */
    final Bounds reach;

    Vec position;
    Rotation rotation;
    Vec velocity;
    Vec spin;

    /** Whether the solver found it touching anything. */
    boolean touches;

    /** The part of its velocity that it has just got by bouncing off what cannot give way. */
    Vec rebound = Vec.ZERO;

    Rigid(int index, Collider collider, Bounds reach, Vec position, Rotation rotation, Vec velocity, Vec spin) {
        this.index = index;
        this.collider = collider;
        this.reach = reach;
        this.position = position;
        this.rotation = rotation;
        this.velocity = velocity;
        this.spin = spin;
    }

    /** Before its rotation, and in the level's units. */
    Shape form() {
        return Objects.requireNonNull(collider.physique.form());
    }
}
