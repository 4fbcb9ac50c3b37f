package dev.tickwire.sim.contact;

import dev.tickwire.model.Entity;
import dev.tickwire.model.Num;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.BodyOptions;
import org.jspecify.annotations.Nullable;

/**
 * The physical side of an entity, in the world or out of it: its shape, where it is and how it moves. Whoever moves, turns
 * or reshapes it tells the {@link ContactFinder}.
 */
public final class Physique {
    public final LiveEntity entity;
    public final BodyOptions options;
    public Vec position;
    public Vec velocity;

    /** In radians a second, about its own direction. */
    public Vec spin;

    /** For a 2D Player: whether it last walked to the left. */
    public boolean facingBack;

    private Rotation rotation;
    private @Nullable Shape form;

    /** The form with its rotation, once someone has asked for it. */
    private @Nullable Shape shape;

    public Physique(LiveEntity entity, boolean threeD) {
        Entity spec = entity.plan().spec();
        this.entity = entity;
        options = BodyOptions.of(entity.plan().type(), spec);
        form = Shape.unturned(entity.plan().type().shapeOf(spec), threeD);
        rotation = Rotation.of(spec.json().get("rotation"));
        position = inScene(spec.position(), threeD);
        velocity = inScene(Vec.of(spec.config().get("linearVelocity")), threeD);
        Value turning = spec.config().get("angularVelocity");
        spin = turning instanceof Num aboutZ ? new Vec(0, 0, aboutZ.value()) : Vec.of(turning);
    }

    /** The engine's 2D world has no z, so one that a node or step gives must not lift a body out of reach. */
    public static Vec inScene(Vec vector, boolean threeD) {
        return threeD ? vector : new Vec(vector.x(), vector.y(), 0);
    }

    /** A Player walks in that direction, if in any. */
    public void faceAlong(Vec walking, boolean threeD) {
        if (!threeD && walking.x() != 0) {
            facingBack = walking.x() < 0;
        }
    }

    public Rotation rotation() {
        return rotation;
    }

    public void turnTo(Rotation turned) {
        if (!turned.equals(rotation)) {
            rotation = turned;
            shape = null;
        }
    }

    /** Its shape before its rotation; null if it has none. */
    public @Nullable Shape form() {
        return form;
    }

    public void reshape(Shape unturned) {
        form = unturned;
        shape = null;
    }

    /** As it is turned now, relative to its position; null if it has none. */
    public @Nullable Shape shape() {
        if (shape == null && form != null) {
            shape = form.turned(rotation);
        }
        return shape;
    }
}
