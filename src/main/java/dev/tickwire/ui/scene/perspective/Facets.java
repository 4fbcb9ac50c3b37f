package dev.tickwire.ui.scene.perspective;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Covers a part of a shape with flat, convex faces, each anticlockwise from outside. */
final class Facets {
    /** How far a plane is drawn from its origin, in metres. */
    private static final double PLANE_REACH = 20_000;

    private Facets() {}

    /** @param sides how many a circle has; a multiple of 4 */
    static List<List<Vec>> of(Part part, int sides) {
        if (part instanceof Part.HalfSpace plane) {
            Vec u = perpendicularTo(plane.normal()).times(PLANE_REACH);
            return List.of(ring(plane.point(), u, plane.normal().cross(u), 4));
        }
        if (part instanceof Part.Column column) {
            double taper = column.pointed() ? 0 : 1;
            List<Vec> base = ring(column.base(), column.u(), column.v(), sides);
            List<Vec> top =
                    ring(column.top(), column.u().times(taper), column.v().times(taper), sides);
            List<List<Vec>> faces = skin(List.of(base, top));
            faces.add(top);
            faces.add(IntStream.range(0, sides)
                    .mapToObj(i -> base.get(sides - 1 - i))
                    .toList());
            return faces;
        }
        List<Vec> points = part instanceof Part.Hull hull ? hull.points() : ((Part.Polygon) part).corners();
        return part.radius() == 0
                ? ConvexHull.facesOf(points)
                : capsule(points.get(0), points.get(points.size() - 1), part.radius(), sides);
    }

    /** A ball is a capsule with both ends in one place. */
    private static List<List<Vec>> capsule(Vec from, Vec to, double radius, int sides) {
        Vec along = to.minus(from).unit();
        Vec axis = along.length() == 0 ? Frame.IDENTITY.z() : along;
        Vec u = perpendicularTo(axis);
        int quarter = sides / 4;
        List<List<Vec>> rings = new ArrayList<>();
        for (int i = 0; i <= 2 * quarter + 1; i++) {
            int step = i <= quarter ? i - quarter : i - quarter - 1;
            double latitude = Math.PI / 2 * step / quarter;
            double reach = Math.abs(step) == quarter ? 0 : radius * Math.cos(latitude);
            Vec centre = (i <= quarter ? from : to).plus(axis.times(radius * Math.sin(latitude)));
            rings.add(ring(centre, u.times(reach), axis.cross(u).times(reach), sides));
        }
        return skin(rings);
    }

    private static List<Vec> ring(Vec centre, Vec u, Vec v, int sides) {
        return IntStream.range(0, sides)
                .mapToDouble(i -> 2 * Math.PI * i / sides)
                .mapToObj(angle -> centre.plus(u.times(Math.cos(angle))).plus(v.times(Math.sin(angle))))
                .toList();
    }

    /** Joins each ring to the next. */
    private static List<List<Vec>> skin(List<List<Vec>> rings) {
        List<List<Vec>> faces = new ArrayList<>();
        for (int r = 1; r < rings.size(); r++) {
            List<Vec> low = rings.get(r - 1);
            List<Vec> high = rings.get(r);
            for (int i = 0; i < low.size(); i++) {
                int next = (i + 1) % low.size();
                faces.add(List.of(low.get(i), low.get(next), high.get(next), high.get(i)));
            }
        }
        return faces;
    }

    private static Vec perpendicularTo(Vec axis) {
        return axis.cross(Math.abs(axis.z()) < 0.5 ? Frame.IDENTITY.z() : Frame.IDENTITY.x())
                .unit();
    }
}
