package dev.tickwire.sim.contact;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.runtime.types.EntityClass.Cause;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entity with a shape, and the part that it plays in contacts. */
final class Collider {
    final LiveEntity entity;
    final Shape shape;

    /** The contacts that it is in. */
    final Set<Pair> pairs = new HashSet<>();

    Vec position = Vec.ZERO;
    Bounds bounds;
    BoundsTree.@Nullable Node<Collider> leaf;

    private final boolean trigger;
    private final boolean solid;
    private final boolean fixed;

    Collider(LiveEntity entity, Shape shape) {
        this.entity = entity;
        this.shape = shape;

        this.bounds = shape.bounds();
        EntityClass type = entity.plan().type();
        trigger = type.isTrigger();
        solid = !trigger
                || type.ownEvents().stream()
                        .anyMatch(event -> event.cause() == Cause.START || event.cause() == Cause.END);
        fixed = body("bodyType").asText("").equals("static");
    }

    /** Only what can move sets off a trigger, so a kill zone may overlap the ground. */
    boolean senses(Collider other) {
        return trigger && other.solid && !other.fixed && (reports(Cause.ENTER, other) || reports(Cause.EXIT, other));
    }

    boolean collidesWith(Collider other) {
        return solid
                && other.solid
                && !(fixed && other.fixed)
                && (reportsCollisionWith(other) || other.reportsCollisionWith(this));
    }

    /** 0 for a body that nothing can push. */
    double inverseMass() {
        double mass = body("mass").asNumber(1);
        return body("bodyType").asText("dynamic").equals("dynamic") && mass > 0 ? 1 / mass : 0;
    }

    private boolean reportsCollisionWith(Collider other) {
        return reports(Cause.START, other) || reports(Cause.END, other);
    }

    private boolean reports(Cause cause, Collider other) {
        return !entity.eventsFor(cause, other.entity).isEmpty();
    }

    private Value body(String key) {
        Value own = entity.plan().spec().config().get("body").get(key);
        return own.isNull()
                ? entity.plan().type().look().get("config").get("body").get(key)
                : own;
    }
}
