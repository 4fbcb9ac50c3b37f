package dev.tickwire.sim.contact;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.runtime.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An estimate of what a physics engine would report as two bodies meet, as the first of them sees it.
 *
 * @param normal from the first towards the second
 * @param relativeVelocity the second's, less the first's
 * @param impulse what would stop them closing along the normal
 */
record Impact(Vec position, Vec normal, Vec relativeVelocity, double impulse) {
    static Impact of(Pair pair, Overlap.Parts parts, World world, boolean threeD) {
        Collider a = pair.first();
        Collider b = pair.second();
        Bounds first = parts.first().bounds().moved(a.position);
        Bounds second = parts.second().bounds().moved(b.position);
        List<Vec> axes = new ArrayList<>();
        for (Frame frame : List.of(a.shape.frame(), b.shape.frame())) {
            axes.addAll(threeD ? List.of(frame.x(), frame.y(), frame.z()) : List.of(frame.x(), frame.y()));
        }
        Vec between = second.centre().minus(first.centre());
        if (between.length() > 0) {
            axes.add(between.times(1 / between.length()));
        }
        Vec offset = b.position.minus(a.position);
        Vec normal = axes.stream()
                .flatMap(axis -> Stream.of(axis, Vec.ZERO.minus(axis)))
                .min(Comparator.comparingDouble(axis -> depth(parts, offset, axis)))
                .orElseThrow();
        Vec velocity = world.velocity(b.entity).minus(world.velocity(a.entity));
        double inverseMass = a.inverseMass() + b.inverseMass();
        double impulse = inverseMass == 0 ? 0 : Math.max(0, -velocity.dot(normal)) / inverseMass;
        return new Impact(first.intersection(second).centre(), normal, velocity, impulse);
    }

    /** How far the second part must go along an axis to be clear of the first. */
    private static double depth(Overlap.Parts parts, Vec offset, Vec axis) {
        return parts.first()
                .farthest(axis)
                .minus(parts.second().farthest(axis.times(-1)))
                .minus(offset)
                .dot(axis);
    }

    /** As the second body sees it. */
    Impact reversed() {
        return new Impact(position, Vec.ZERO.minus(normal), Vec.ZERO.minus(relativeVelocity), impulse);
    }

    /** The value of {@code onCollisionStart}. */
    Obj toRecord(Value other, boolean threeD) {
        return Obj.of("entity", other)
                .with("position", position.toJson(threeD))
                .with("normal", normal.toJson(threeD))
                .with("relativeVelocity", relativeVelocity.toJson(threeD))
                .with("impulse", impulse);
    }
}
