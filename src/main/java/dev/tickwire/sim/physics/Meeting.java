package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyOptions;
import dev.tickwire.sim.contact.Impact;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Two bodies whose bounds meet in a step, and what the solver finds between them. */
final class Meeting {
    /** In metres a second. Slower impacts do not bounce, or nothing would come to rest. */
    static final double LEAST_BOUNCING_SPEED = 0.5;

    /** The impulses at one point of contact. Starting the next step from them is what lets a stack stand still. */
    record Grip(int feature, double normal, double tangent) {}

    final Rigid first;
    final Rigid second;
    final double friction;
    final double restitution;
    final List<Grip> lastGrips;
    final List<Grip> grips = new ArrayList<>(2);

    private final Vec relativeVelocity;
    private Vec points = Vec.ZERO;
    private Vec normals = Vec.ZERO;
    private double impulse;
    private int count;

    Meeting(Rigid first, Rigid second, BackEnd backEnd, List<Grip> lastGrips) {
        this.first = first;
        this.second = second;
        this.lastGrips = lastGrips;
        relativeVelocity = second.velocity.minus(first.velocity);
        BodyOptions a = first.collider.physique.options;
        BodyOptions b = second.collider.physique.options;
        friction = switch (backEnd) {
            case RAPIER -> (a.friction() + b.friction()) / 2;
            case MATTER -> Math.min(a.friction(), b.friction());
            case AMMO -> a.friction() * b.friction();
        };
        restitution = switch (backEnd) {
            case RAPIER -> (a.restitution() + b.restitution()) / 2;
            case MATTER -> Math.max(a.restitution(), b.restitution());
            case AMMO -> a.restitution() * b.restitution();
        };
    }

    /** Gives the index of a part of each body, for all that may touch. */
    void forEachNearParts(BiConsumer<Integer, Integer> action) {
        List<Integer> ofSecond = partsNear(second, first);
        for (int i : partsNear(first, second)) {
            ofSecond.forEach(j -> action.accept(i, j));
        }
    }

    private static List<Integer> partsNear(Rigid body, Rigid other) {
        Shape shape = body.collider.shape();
        if (shape.parts().size() == 1) {
            return List.of(0);
        }
        Bounds region = other.reach.moved(body.collider.physique.position.times(-1));
        return shape.partsNear(region.grown(body.reach.girth() - shape.bounds().girth()));
    }

    /** @param normal from the first towards the second */
    void touchAt(Vec point, Vec normal, double pushed) {
        points = points.plus(point);
        normals = normals.plus(normal);
        impulse += pushed;
        count++;
        if (first.collider.isPushable() != second.collider.isPushable()
                && -relativeVelocity.dot(normal) > LEAST_BOUNCING_SPEED) {
            Rigid body = first.collider.isPushable() ? first : second;
            double speed = pushed * restitution / (1 + restitution) / body.collider.physique.options.mass();
            body.rebound = body.rebound.plus(normal.times(first.collider.isPushable() ? -speed : speed));
        }
        first.touches = true;
        second.touches = true;
    }

    /** The greater mass over the lesser; 1 unless both can be pushed. */
    double massRatio() {
        double ratio = first.collider.physique.options.mass() / second.collider.physique.options.mass();
        return first.collider.isPushable() && second.collider.isPushable() ? Math.max(ratio, 1 / ratio) : 1;
    }

    boolean touches() {
        return count > 0;
    }

    /** In the level's units. Adding zero takes the sign off a zero. */
    Impact impact(double unitsPerMetre) {
        return new Impact(
                points.times(unitsPerMetre / count),
                normals.unit().plus(Vec.ZERO),
                relativeVelocity.times(unitsPerMetre),
                impulse * unitsPerMetre);
    }
}
