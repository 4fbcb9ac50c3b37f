package dev.tickwire.ui.scene.perspective;

import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Wraps points in triangles, by adding them to the hull one at a time. */
final class ConvexHull {
    /** As a share of the hull's size: a point this near to a face lies in it. */
    private static final double FLAT = 1e-9;

    private record Triangle(List<Vec> corners, Vec normal) {
        Triangle(Vec a, Vec b, Vec c) {
            this(List.of(a, b, c), b.minus(a).cross(c.minus(a)).unit());
        }

        double heightOf(Vec point) {
            return point.minus(corners.get(0)).dot(normal);
        }
    }

    private ConvexHull() {}

    /** Each is anticlockwise from outside. Points in one plane give faces for both of its sides, and those in a line none. */
    static List<List<Vec>> facesOf(List<Vec> points) {
        Vec a = most(points, point -> point.minus(points.get(0)).length());
        Vec b = most(points, point -> point.minus(a).length());
        Vec c = most(points, point -> point.minus(a).cross(b.minus(a)).length());
        Triangle base = new Triangle(a, b, c);
        double flat = FLAT * b.minus(a).length();
        Vec peak = most(points, point -> Math.abs(base.heightOf(point)));
        if (base.normal().length() == 0) {
            return List.of();
        }
        List<Triangle> hull = new ArrayList<>(List.of(base, new Triangle(a, c, b)));
        if (Math.abs(base.heightOf(peak)) > flat) {
            add(hull, peak, flat);
        } else if (points.size() > 3) {
            // A peak too low to be seen gives the flat shape an inside.
            Vec middle = a.plus(b).plus(c).times(1.0 / 3);
            add(hull, middle.plus(base.normal().times(1e4 * flat)), flat);
        }
        points.forEach(point -> add(hull, point, flat));
        return hull.stream().map(Triangle::corners).toList();
    }

    /** Replaces the faces that the point can see by a fan from it to their rim. */
    private static void add(List<Triangle> hull, Vec point, double flat) {
        Set<List<Vec>> rim = new LinkedHashSet<>();
        for (Triangle face : hull) {
            for (int i = 0; i < 3 && face.heightOf(point) > flat; i++) {
                Vec from = face.corners().get(i);
                Vec to = face.corners().get((i + 1) % 3);
                if (!rim.remove(List.of(to, from))) {
                    rim.add(List.of(from, to));
                }
            }
        }
        hull.removeIf(face -> face.heightOf(point) > flat);
        rim.forEach(edge -> hull.add(new Triangle(edge.get(0), edge.get(1), point)));
    }

    private static Vec most(List<Vec> points, ToDoubleFunction<Vec> measure) {
        return Collections.max(points, Comparator.comparingDouble(measure));
    }
}
