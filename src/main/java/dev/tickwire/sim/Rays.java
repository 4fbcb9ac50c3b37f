package dev.tickwire.sim;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.RayHit;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.Obstacles;
import dev.tickwire.sim.contact.Overlap;
import dev.tickwire.sim.contact.Space;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Casts the rays of a simulated scene, and remembers each entity's latest for a while, so that the scene can show them. */
public final class Rays {
    public static final int TICKS_SHOWN = 30;

    private static final int MOST_SHOWN_EACH = 64;

    /** How near to a surface a ray comes before the rest of its way is worked out from that surface's slant. */
    private static final double SKIN = 1e-5;

    /** A hit is rounded to these, so that a wall at 10 is found at 10. */
    private static final double STEPS_PER_UNIT = 1e6;

    private static final Shape POINT = Shape.of(List.of(new Part.Hull(List.of(Vec.ZERO), 0)), Frame.IDENTITY);

    /** @param stop where it hit something; null if it went all the way */
    public record Ray(
            String caster,
            int tick,
            Vec from,
            Vec to,
            @Nullable Vec stop) {}

    private final Map<String, List<Ray>> latest = new LinkedHashMap<>();

    /** As {@link World#raycast}. */
    @Nullable
    RayHit cast(Vec from, Vec to, List<LiveEntity> ignored, Space space, int tick) {
        Bounds path = Bounds.at(from).union(Bounds.at(to)).grown(SKIN);
        List<Collider> near = space.near(path);
        near.removeIf(collider -> !stopsRays(collider) || ignored.contains(collider.entity));
        RayHit hit = firstHit(from, to.minus(from), near, path);
        remember(new Ray(ignored.get(0).name(), tick, from, to, hit == null ? null : hit.position()));
        return hit;
    }

    /** A car has a body, although the simulator does not know of which kind. */
    private static boolean stopsRays(Collider collider) {
        return collider.kind().isSolid() || collider.entity.plan().type().has(ClassTrait.CHASSIS);
    }

    private static @Nullable RayHit firstHit(Vec from, Vec way, List<Collider> near, Bounds path) {
        for (Collider collider : near) {
            if (Overlap.exists(collider.shape(), POINT, from.minus(collider.physique.position))) {
                return new RayHit(collider.entity.reference(), from, Vec.ZERO);
            }
        }
        Obstacles.Hit hit = new Obstacles(near, path).firstHit(POINT, from, way, SKIN);
        if (hit == null) {
            return null;
        }
        double share = Math.min(1, hit.share() - SKIN / way.dot(hit.normal()));
        return new RayHit(
                hit.obstacle().entity.reference(), rounded(from.plus(way.times(share))), rounded(hit.normal()));
    }

    private static Vec rounded(Vec exact) {
        return new Vec(rounded(exact.x()), rounded(exact.y()), rounded(exact.z()));
    }

    private static double rounded(double exact) {
        return Math.rint(exact * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0.0;
    }

    private void remember(Ray ray) {
        List<Ray> own = latest.computeIfAbsent(ray.caster(), unused -> new ArrayList<>());
        if (!own.isEmpty() && own.get(0).tick() != ray.tick()) {
            own.clear();
        }
        if (own.size() < MOST_SHOWN_EACH) {
            own.add(ray);
        }
    }

    void forgetOld(int tick) {
        latest.values().removeIf(own -> tick - own.get(0).tick() >= TICKS_SHOWN);
    }

    List<Ray> shown() {
        return latest.values().stream().flatMap(List::stream).toList();
    }

    void restore(List<Ray> saved) {
        latest.clear();
        saved.forEach(this::remember);
    }
}
