package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Part;
import dev.tickwire.model.shape.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether two shapes share a point. In each method, {@code offset} is the second one's position less the first one's. */
public final class Overlap {
    /** Shapes this close count as touching, so that rounding never parts two that rest on each other. */
    static final double TOUCH = 1e-6;

    private static final int MOST_STEPS = 64;

    /** A part of each shape. */
    record Parts(Part first, Part second) {}

    private Overlap() {}

    public static boolean exists(Shape first, Shape second, Vec offset) {
        return find(first, second, offset) != null;
    }

    /** The first two parts that touch, if any do. */
    static @Nullable Parts find(Shape first, Shape second, Vec offset) {
        for (Part a : first.parts()) {
            for (Part b : second.parts()) {
                if (touch(a, b, offset)) {
                    return new Parts(a, b);
                }
            }
        }
        return null;
    }

    private static boolean touch(Part a, Part b, Vec offset) {
        if (a instanceof Part.HalfSpace plane) {
            Vec deepest = b.farthest(plane.normal().times(-1)).plus(offset);
            return deepest.minus(plane.point()).dot(plane.normal()) <= b.radius() + TOUCH;
        }
        if (b instanceof Part.HalfSpace) {
            return touch(b, a, offset.times(-1));
        }
        if (a instanceof Part.Polygon polygon) {
            return polygon.contains(b.farthest(Frame.IDENTITY.x()).plus(offset)) || edgeTouches(polygon, b, offset);
        }
        return b instanceof Part.Polygon ? touch(b, a, offset.times(-1)) : convexTouch(a, b, offset);
    }

    private static boolean edgeTouches(Part.Polygon polygon, Part other, Vec offset) {
        Bounds reach = other.bounds().moved(offset).grown(TOUCH);
        Vec from = polygon.corners().get(polygon.corners().size() - 1);
        for (Vec to : polygon.corners()) {
            if (Bounds.at(from).union(Bounds.at(to)).meets(reach)
                    && touch(new Part.Hull(List.of(from, to), 0), other, offset)) {
                return true;
            }
            from = to;
        }
        return false;
    }

    /** The Gilbert-Johnson-Keerthi search, which closes in on the distance from both sides until one of them decides. */
    private static boolean convexTouch(Part a, Part b, Vec offset) {
        double reach = a.radius() + b.radius() + TOUCH;
        Simplex simplex = new Simplex();
        Vec nearest = simplex.add(difference(a, b, offset, offset));
        for (int step = 0; step < MOST_STEPS; step++) {
            double atMost = nearest.length();
            if (atMost <= reach) {
                return true;
            }
            Vec next = difference(a, b, offset, nearest.times(-1));
            double atLeast = next.dot(nearest) / atMost;
            if (atLeast > reach) {
                return false;
            }
            nearest = simplex.add(next);
        }
        // No plane parts them by more than rounding.
        return true;
    }

    private static Vec difference(Part a, Part b, Vec offset, Vec direction) {
        return a.farthest(direction).minus(b.farthest(direction.times(-1))).minus(offset);
    }
}
