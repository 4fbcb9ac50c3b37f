package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.EntityClass.Cause;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entity with a shape during one stay in the world, and the part that it plays in contacts. */
public final class Collider {
    /** The order in which their entities were built. */
    public static final Comparator<Collider> ORDER = Comparator.comparingInt(collider -> collider.entity.number());

    public final LiveEntity entity;
    public final Physique physique;

    /** The contacts that it is in. */
    final Set<Pair> pairs = new HashSet<>();

    Bounds bounds;
    BoundsTree.@Nullable Node<Collider> leaf;

    private final BackEnd backEnd;
    private final boolean trigger;
    private final boolean pushable;

    Collider(Physique physique, BackEnd backEnd) {
        this.physique = physique;
        this.backEnd = backEnd;
        entity = physique.entity;
        bounds = shape().bounds();
        trigger = entity.plan().type().isTrigger();
        pushable = kind() == BodyKind.DYNAMIC
                && physique.options.mass() > 0
                && shape().parts().stream().noneMatch(Part.HalfSpace.class::isInstance);
    }

    public Shape shape() {
        return Objects.requireNonNull(physique.shape());
    }

    /** In the world. */
    public Bounds bounds() {
        return bounds;
    }

    public BodyKind kind() {
        return physique.options.kind();
    }

    /** Whether gravity and other bodies move it. */
    public boolean isPushable() {
        return pushable;
    }

    /** Whether neither can go where the other is, whether or not an event tells of their meeting. */
    public boolean blocks(Collider other) {
        return other != this && kind().isSolid() && other.kind().isSolid() && meets(other);
    }

    /** Whether this, a Player, cannot walk or fall through the other. On Rapier, the engine's sweep takes no heed of groups. */
    public boolean isStoppedBy(Collider other) {
        return blocks(other)
                || (backEnd == BackEnd.RAPIER && other != this && other.kind().isSolid());
    }

    /** Whether the two are in a collision that has been told of. */
    public boolean isTouching(Collider other) {
        return pairs.contains(Pair.ofBodies(this, other));
    }

    boolean isPlainSolid() {
        return !trigger && kind().isSolid();
    }

    boolean senses(Collider other) {
        return trigger
                && backEnd.senses(other.kind())
                && meets(other)
                && (reports(Cause.ENTER, other) || reports(Cause.EXIT, other));
    }

    boolean collidesWith(Collider other) {
        return backEnd.collides(kind(), other.kind())
                && meets(other)
                && (reportsCollisionWith(other) || other.reportsCollisionWith(this));
    }

    /** How long it is along a unit vector. */
    public double extentAlong(Vec axis) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (Part part : shape().parts()) {
            least = Math.min(least, part.farthest(axis.times(-1)).dot(axis) - part.radius());
            most = Math.max(most, part.farthest(axis).dot(axis) + part.radius());
        }
        return most - least;
    }

    private boolean meets(Collider other) {
        return physique.options.meets(other.physique.options);
    }

    private boolean reportsCollisionWith(Collider other) {
        return reports(Cause.START, other) || reports(Cause.END, other);
    }

    private boolean reports(Cause cause, Collider other) {
        return !entity.eventsFor(cause, other.entity).isEmpty();
    }
}
