package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import java.util.List;

/** A stretch of a wire: a cubic curve that leaves {@code from} to the right and reaches {@code to} from the left. */
public record Curve(Point from, Point to) {
    private static final double LONGEST_REACH = 180;
    private static final double BACKWARD_REACH = 60;
    /** How far to the side a curve swings at most, as a share of its reach. */
    private static final double MOST_SWING = 0.3;

    private static final int DEEPEST_SPLIT = 16;

    /** The curves through some points, in order. */
    public static List<Curve> through(List<Point> points) {
        Curve[] curves = new Curve[points.size() - 1];
        for (int i = 0; i < curves.length; i++) {
            curves[i] = new Curve(points.get(i), points.get(i + 1));
        }
        return List.of(curves);
    }

    /** How far to the side each control point lies from its end. */
    public double reach() {
        double ahead = to.x() - from.x();
        double rise = Math.abs(to.y() - from.y());
        double wanted = ahead >= 0
                ? ahead / 2 + Math.min(rise / 4, BACKWARD_REACH)
                : Math.min(rise / 4 - ahead, BACKWARD_REACH) - ahead / 3;
        return Math.min(LONGEST_REACH, wanted);
    }

    /** The point at {@code t}, from 0 to 1. */
    public Point at(double t) {
        double eased = t * t * (3 - 2 * t);
        double swing = 3 * reach() * t * (1 - t) * (1 - 2 * t);
        return new Point(from.x() + (to.x() - from.x()) * eased + swing, from.y() + (to.y() - from.y()) * eased);
    }

    public Box area() {
        return Box.between(from, to).grown(swing(0, 1));
    }

    /**
     * Whether the curve passes through an area, to within about a unit. At any height it keeps within its swing of the
     * straight line between its ends, which settles the question for most long wires.
     */
    public boolean crosses(Box area) {
        double top = Math.max(area.y(), Math.min(from.y(), to.y()));
        double bottom = Math.min(area.bottom(), Math.max(from.y(), to.y()));
        if (top < bottom) {
            double slope = (to.x() - from.x()) / (to.y() - from.y());
            double middle = from.x() + slope * ((top + bottom) / 2 - from.y());
            double gap = Math.abs(middle - area.centre().x()) - (area.width() + Math.abs(slope) * (bottom - top)) / 2;
            if (Math.abs(gap) > MOST_SWING * reach()) {
                return gap < 0;
            }
        }
        return crosses(area, 0, 1, 0);
    }

    private boolean crosses(Box area, double start, double end, int depth) {
        Box part = Box.between(at(start), at(end)).grown(swing(start, end));
        if (!part.intersects(area)) {
            return false;
        }
        if (depth == DEEPEST_SPLIT || area.contains(at(start)) || part.width() + part.height() < 1) {
            return true;
        }
        double middle = (start + end) / 2;
        return crosses(area, start, middle, depth + 1) || crosses(area, middle, end, depth + 1);
    }

    /** How far a part can stray beyond the rectangle of its ends, which shrinks with the square of its length. */
    private double swing(double start, double end) {
        double length = end - start;
        double backwards = Math.max(0, from.x() - to.x());
        return Math.min(MOST_SWING * reach(), (2.25 * reach() + 0.75 * backwards) * length * length);
    }
}
