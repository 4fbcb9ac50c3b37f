package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import org.jspecify.annotations.Nullable;

/** How far apart two shapes are. In each method, {@code offset} is the second one's position less the first one's. */
public final class Overlap {
    /** Shapes this close count as touching, so that rounding never parts two that rest on each other. */
    static final double TOUCH = 1e-6;

    private static final int MOST_STEPS = 64;
    private static final double PRECISION = 1e-10;

    /** A part of each shape. */
    record Parts(Part first, Part second) {}

    /**
     * @param distance 0 or less where they overlap
     * @param normal from the first part towards the second; zero where they overlap too deeply to tell
     */
    record Gap(double distance, Vec normal) {}

    private Overlap() {}

    public static boolean exists(Shape first, Shape second, Vec offset) {
        return find(first, second, offset, TOUCH) != null;
    }

    /** The first two parts that are within a margin of each other, if any are. */
    static @Nullable Parts find(Shape first, Shape second, Vec offset, double margin) {
        for (int i : first.partsNear(second.bounds().moved(offset).grown(margin))) {
            Bounds reach = first.partBounds().get(i).moved(offset.times(-1)).grown(margin);
            for (int j : second.partsNear(reach)) {
                if (touch(first.parts().get(i), second.parts().get(j), offset, margin)) {
                    return new Parts(first.parts().get(i), second.parts().get(j));
                }
            }
        }
        return null;
    }

    private static boolean touch(Part a, Part b, Vec offset, double margin) {
        if (a instanceof Part.Polygon polygon) {
            Bounds reach = b.bounds().moved(offset).grown(margin);
            return polygon.contains(b.farthest(Frame.IDENTITY.x()).plus(offset))
                    || polygon.edges().stream()
                            .anyMatch(edge -> edge.bounds().meets(reach) && touch(edge, b, offset, margin));
        }
        return b instanceof Part.Polygon
                ? touch(b, a, offset.times(-1), margin)
                : gap(a, b, offset, margin, margin).distance() <= margin;
    }

    /** Between convex parts. */
    static Gap gap(Part a, Part b, Vec offset) {
        return gap(a, b, offset, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /**
     * The Gilbert-Johnson-Keerthi search, which closes in on the distance from both sides. It stops early on knowing that
     * the distance is at most {@code near}, or more than {@code far}.
     */
    private static Gap gap(Part a, Part b, Vec offset, double near, double far) {
        if (a instanceof Part.HalfSpace plane) {
            Vec deepest = b.farthest(plane.normal().times(-1)).plus(offset);
            return new Gap(deepest.minus(plane.point()).dot(plane.normal()) - b.radius(), plane.normal());
        }
        if (b instanceof Part.HalfSpace plane) {
            return new Gap(
                    gap(b, a, offset.times(-1)).distance(), plane.normal().times(-1));
        }
        double radii = a.radius() + b.radius();
        Simplex simplex = new Simplex();
        Vec nearest = simplex.add(difference(a, b, offset, offset));
        double atMost = nearest.length();
        for (int step = 0; step < MOST_STEPS && atMost - radii > near && atMost > PRECISION; step++) {
            Vec next = difference(a, b, offset, nearest.times(-1));
            double atLeast = next.dot(nearest) / atMost;
            if (atLeast - radii > far || atMost - atLeast <= PRECISION * atMost) {
                break;
            }
            Vec nearer = simplex.add(next);
            if (!(nearer.length() < atMost)) {
                break;
            }
            nearest = nearer;
            atMost = nearer.length();
        }
        return new Gap(atMost - radii, atMost > PRECISION ? nearest.times(-1 / atMost) : Vec.ZERO);
    }

    /** How far the second part must go along an axis to be clear of the first. */
    static double depth(Part a, Part b, Vec offset, Vec axis) {
        return difference(a, b, offset, axis).dot(axis) + a.radius() + b.radius();
    }

    private static Vec difference(Part a, Part b, Vec offset, Vec direction) {
        return a.farthest(direction).minus(b.farthest(direction.times(-1))).minus(offset);
    }
}
