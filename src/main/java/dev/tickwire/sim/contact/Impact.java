package dev.tickwire.sim.contact;

import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two bodies meeting, as the first of them sees it.
 *
 * @param normal from the first towards the second
 * @param relativeVelocity the second's, less the first's
 * @param impulse how hard they were pushed apart along the normal
 */
public record Impact(Vec position, Vec normal, Vec relativeVelocity, double impulse) {
    /** For bodies that no solver handles. Its impulse is what would stop them closing. */
    static Impact estimate(Pair pair, Overlap.Parts parts, boolean threeD) {
        Physique a = pair.first().physique;
        Physique b = pair.second().physique;
        Bounds first = parts.first().bounds().moved(a.position);
        Bounds second = parts.second().bounds().moved(b.position);
        List<Vec> axes = new ArrayList<>();
        for (Frame frame :
                List.of(pair.first().shape().frame(), pair.second().shape().frame())) {
            axes.addAll(threeD ? List.of(frame.x(), frame.y(), frame.z()) : List.of(frame.x(), frame.y()));
        }
        Vec between = second.centre().minus(first.centre());
        if (between.length() > 0) {
            axes.add(between.times(1 / between.length()));
        }
        Vec offset = b.position.minus(a.position);
        Vec normal = axes.stream()
                .flatMap(axis -> Stream.of(axis, Vec.ZERO.minus(axis)))
                .min(Comparator.comparingDouble(axis -> Overlap.depth(parts.first(), parts.second(), offset, axis)))
                .orElseThrow();
        Vec velocity = b.velocity.minus(a.velocity);
        double inverseMass = a.options.inverseMass() + b.options.inverseMass();
        double impulse = inverseMass == 0 ? 0 : Math.max(0, -velocity.dot(normal)) / inverseMass;
        return new Impact(first.intersection(second).centre(), normal, velocity, impulse);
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
