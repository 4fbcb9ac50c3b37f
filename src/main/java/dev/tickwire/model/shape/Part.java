package dev.tickwire.model.shape;

import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.List;

/** A piece of a shape, already rotated, placed relative to its entity's position. */
public sealed interface Part {
    /** A point of the part that lies farthest along a direction. */
    Vec farthest(Vec direction);

    /** How far the part reaches beyond what {@link #farthest} describes, on every side. */
    default double radius() {
        return 0;
    }

    /** The same part, if it was given relative to that frame. */
    Part in(Frame frame);

    default Bounds bounds() {
        Frame axes = Frame.IDENTITY;
        return new Bounds(
                        farthest(axes.x().times(-1)).x(),
                        farthest(axes.y().times(-1)).y(),
                        farthest(axes.z().times(-1)).z(),
                        farthest(axes.x()).x(),
                        farthest(axes.y()).y(),
                        farthest(axes.z()).z())
                .grown(radius());
    }

    /** Everything within {@code radius} of the convex hull of some points: a box, a ball, a capsule or a mesh's face. */
    record Hull(List<Vec> points, @Override double radius) implements Part {
        @Override
        public Vec farthest(Vec direction) {
            return farthestOf(points, direction);
        }

        @Override
        public Part in(Frame frame) {
            return new Hull(allIn(frame, points), radius);
        }
    }

    /** A 2D outline, which may be concave. */
    record Polygon(List<Vec> corners) implements Part {
        @Override
        public Vec farthest(Vec direction) {
            return farthestOf(corners, direction);
        }

        @Override
        public Part in(Frame frame) {
            return new Polygon(allIn(frame, corners));
        }

        public List<Part> edges() {
            List<Part> edges = new ArrayList<>();
            for (int i = 0; i < corners.size(); i++) {
                edges.add(new Hull(List.of(corners.get(i), corners.get((i + 1) % corners.size())), 0));
            }
            return edges;
        }

        public boolean contains(Vec point) {
            boolean inside = false;
            Vec from = corners.get(corners.size() - 1);
            for (Vec to : corners) {
                if ((from.y() > point.y()) != (to.y() > point.y())) {
                    double crossing = from.x() + (point.y() - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
                    inside ^= point.x() < crossing;
                }
                from = to;
            }
            return inside;
        }
    }

    /** An ellipse with the half axes {@code u} and {@code v}, drawn out from base to top: a cylinder, or if pointed a cone. */
    record Column(Vec base, Vec top, Vec u, Vec v, boolean pointed) implements Part {
        @Override
        public Vec farthest(Vec direction) {
            double alongU = u.dot(direction);
            double alongV = v.dot(direction);
            double length = Math.sqrt(alongU * alongU + alongV * alongV);
            Vec rim = length == 0 ? Vec.ZERO : u.times(alongU / length).plus(v.times(alongV / length));
            Vec low = base.plus(rim);
            Vec high = pointed ? top : top.plus(rim);
            return high.dot(direction) > low.dot(direction) ? high : low;
        }

        @Override
        public Part in(Frame frame) {
            return new Column(frame.point(base), frame.point(top), frame.direction(u), frame.direction(v), pointed);
        }
    }

    /** All that lies on or behind a plane. For its bounds, it ends {@link #REACH} away. */
    record HalfSpace(Vec point, Vec normal) implements Part {
        private static final double REACH = 1e9;
        private static final double PARALLEL = 1 - 1e-15;

        @Override
        public Vec farthest(Vec direction) {
            Vec unit = direction.times(1 / direction.length());
            return unit.dot(normal) >= PARALLEL ? point : point.plus(unit.times(REACH));
        }

        @Override
        public Part in(Frame frame) {
            return new HalfSpace(frame.point(point), frame.direction(normal));
        }
    }

    private static List<Vec> allIn(Frame frame, List<Vec> points) {
        List<Vec> placed = new ArrayList<>(points.size());
        points.forEach(point -> placed.add(frame.point(point)));
        return placed;
    }

    private static Vec farthestOf(List<Vec> points, Vec direction) {
        Vec best = points.get(0);
        double reach = best.dot(direction);
        for (int i = 1; i < points.size(); i++) {
            Vec point = points.get(i);
            double along = point.dot(direction);
            if (along > reach) {
                best = point;
                reach = along;
            }
        }
        return best;
    }
}
