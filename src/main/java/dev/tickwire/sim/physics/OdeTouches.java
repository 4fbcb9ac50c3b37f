package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBox;
import org.ode4j.ode.DContactGeom;
import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DPlane;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;

/** Finds the points at which two parts touch, by ode4j's tests. */
final class OdeTouches {
    private static final int MOST_POINTS = 8;

    /** How far the normal is tilted, to find the corners around the deepest point. */
    private static final double TILT = 0.1;

    /** In metres. A corner counts if it is this near to the other part, or two as one if they are this near each other. */
    private static final double NEAR = 0.01;

    /** @param normal from the first part towards the second */
    record Point(Vec position, Vec normal, double depth) {}

    private final DContactGeomBuffer found = new DContactGeomBuffer(MOST_POINTS);
    private final DGeom probe = OdeHelper.createSphere(NEAR);

    List<Point> between(OdePart a, Frame first, OdePart b, Frame second) {
        a.place(first);
        b.place(second);
        List<Point> points = new ArrayList<>();
        int count = OdeHelper.collide(a.geom(), b.geom(), MOST_POINTS, found);
        for (int i = 0; i < count; i++) {
            DContactGeom contact = found.get(i);
            Vec normal = toVec(contact.normal).times(-1).unit();
            if (normal.length() > 0 && normal.isFinite() && Double.isFinite(contact.depth)) {
                points.add(new Point(toVec(contact.pos), normal, Math.max(0, contact.depth)));
            }
        }
        if (points.size() == 1) {
            points.set(0, squared(points.get(0), a, first, b, second));
        }
        if (points.size() == 1 && mayLieFlat(a.geom(), b.geom())) {
            Vec normal = points.get(0).normal();
            addCorners(a, first, b, second, normal, points);
            addCorners(b, second, a, first, normal.times(-1), points);
        }
        return points;
    }

    /** ode4j's normal on a mesh's thin face can point anywhere, so the face's own is taken unless that is much deeper. */
    private static Point squared(Point point, OdePart a, Frame first, OdePart b, Frame second) {
        ToDoubleFunction<Vec> depth = axis -> a.farthest(first, axis)
                .minus(b.farthest(second, axis.times(-1)))
                .dot(axis);
        return Stream.of(a.faceNormal(first), b.faceNormal(second))
                .filter(normal -> normal != null && normal.length() > 0)
                .flatMap(normal -> Stream.of(normal, normal.times(-1)))
                .min(Comparator.comparingDouble(depth))
                .filter(normal -> depth.applyAsDouble(normal) <= depth.applyAsDouble(point.normal()) + NEAR)
                .map(normal -> new Point(point.position(), normal, Math.max(0, depth.applyAsDouble(normal))))
                .orElse(point);
    }

    /** For hulls, and mostly for cylinders, ode4j gives one point, on which a body would rock for ever. */
    private static boolean mayLieFlat(DGeom a, DGeom b) {
        return !(a instanceof DSphere || b instanceof DSphere || a instanceof DPlane || b instanceof DPlane)
                && !(a instanceof DBox && b instanceof DBox);
    }

    private void addCorners(OdePart part, Frame body, OdePart other, Frame otherBody, Vec inwards, List<Point> points) {
        Frame around = OdePart.along(Vec.ZERO, inwards);
        double surface = other.farthest(otherBody, inwards.times(-1)).dot(inwards);
        for (Vec side : List.of(new Vec(1, 0.3, 0), new Vec(-0.3, 1, 0), new Vec(-1, -0.3, 0), new Vec(0.3, -1, 0))) {
            Vec corner = part.farthest(body, inwards.plus(around.direction(side).times(TILT)));
            double depth = corner.dot(inwards) - surface;
            if (depth >= 0
                    && points.stream()
                            .allMatch(point -> point.position().minus(corner).length() > NEAR)) {
                probe.setPosition(OdePart.toOde(corner.minus(inwards.times(depth))));
                if (OdeHelper.collide(probe, other.geom(), 1, found) > 0) {
                    points.add(new Point(
                            corner,
                            points.get(0).normal(),
                            Math.min(depth, points.get(0).depth())));
                }
            }
        }
    }

    static Vec toVec(DVector3C vector) {
        return new Vec(vector.get0(), vector.get1(), vector.get2());
    }
}
