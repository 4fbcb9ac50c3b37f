package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The outline of a part of a shape, as a viewpoint sees it. */
final class Silhouettes {
    private static final int CURVE_POINTS = 40;

    /** Half a step off the axes, so that both ends of a straight side are found. */
    private static final List<Point> ROUND = IntStream.range(0, CURVE_POINTS)
            .mapToDouble(i -> 2 * Math.PI * (i + 0.5) / CURVE_POINTS)
            .mapToObj(angle -> new Point(Math.cos(angle), Math.sin(angle)))
            .toList();

    /** How far a plane is drawn from its origin, in metres. */
    private static final double PLANE_REACH = 20_000;

    private Silhouettes() {}

    static List<Point> of(Part part, Viewpoint view) {
        if (part instanceof Part.Polygon polygon) {
            return polygon.corners().stream().map(view::project).toList();
        }
        if (part instanceof Part.HalfSpace plane) {
            Vec slant =
                    plane.normal().cross(Math.abs(plane.normal().z()) < 0.5 ? Frame.IDENTITY.z() : Frame.IDENTITY.x());
            Vec u = slant.times(PLANE_REACH / slant.length());
            return of(
                    new Part.Column(
                            plane.point(), plane.point(), u, plane.normal().cross(u), false),
                    view);
        }
        if (part instanceof Part.Hull hull && hull.radius() == 0) {
            return hull(hull.points().stream().map(view::project).toList());
        }
        List<Point> rim = new ArrayList<>(CURVE_POINTS);
        for (Point direction : ROUND) {
            Vec outwards = view.lift(direction).times(view.scale);
            rim.add(view.project(part.farthest(outwards).plus(outwards.times(part.radius()))));
        }
        return rim;
    }

    static Box areaOf(List<List<Point>> outlines) {
        return outlines.stream()
                .flatMap(List::stream)
                .map(point -> Box.around(point, 0))
                .reduce(Box::union)
                .orElseThrow();
    }

    /** The convex hull, by the monotone chain. */
    private static List<Point> hull(List<Point> points) {
        List<Point> sorted = new ArrayList<>(points);
        sorted.sort(Comparator.comparingDouble((Point point) -> point.x() + 0.0).thenComparingDouble(Point::y));
        List<Point> hull = chain(sorted);
        Collections.reverse(sorted);
        hull.addAll(chain(sorted));
        return hull;
    }

    private static List<Point> chain(List<Point> sorted) {
        List<Point> chain = new ArrayList<>();
        for (Point next : sorted) {
            while (chain.size() >= 2 && turn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), next) <= 0) {
                chain.remove(chain.size() - 1);
            }
            chain.add(next);
        }
        return chain.subList(0, Math.max(1, chain.size() - 1));
    }

    private static double turn(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
