package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import java.util.List;

/**
 * A stretch of a link: a cubic curve that is level at both ends.
 *
 * @param leaving how far to the right of {@code from} its control point lies; negative if the curve sets out leftwards
 * @param arriving how far to the left of {@code to} its control point lies; negative if the curve arrives leftwards
 */
public record Curve(Point from, Point to, double leaving, double arriving) {
    private static final double LONGEST_REACH = 180;
    private static final double BACKWARD_REACH = 60;
    /** How far to the side a curve swings at most, as a share of its reach. */
    private static final double S_SWING = 0.3;

    private static final double U_SWING = 0.75;
    private static final int DEEPEST_SPLIT = 16;

    /** The curve from an output to an input. */
    public static Curve between(Point from, Point to) {
        return headed(from, 1, to, 1);
    }

    /** The curves of a link. It passes a bend leftwards if the point after that lies left of the point before. */
    public static List<Curve> route(Point start, List<Point> bends, Point end) {
        if (bends.isEmpty()) {
            return List.of(between(start, end));
        }
        Curve[] curves = new Curve[bends.size() + 1];
        Point from = start;
        int heading = 1;
        for (int i = 0; i < bends.size(); i++) {
            Point after = i + 1 < bends.size() ? bends.get(i + 1) : end;
            int next = after.x() < from.x() ? -1 : 1;
            curves[i] = headed(from, heading, bends.get(i), next);
            from = bends.get(i);
            heading = next;
        }
        curves[bends.size()] = headed(from, heading, end, 1);
        return List.of(curves);
    }

    /** A heading is 1 for rightwards and -1 for leftwards. */
    private static Curve headed(Point from, int setsOut, Point to, int arrives) {
        double ahead = setsOut * (to.x() - from.x());
        double rise = Math.abs(to.y() - from.y());
        double wanted = setsOut != arrives
                ? Math.min(rise / 2, BACKWARD_REACH)
                : ahead >= 0
                        ? ahead / 2 + Math.min(rise / 4, BACKWARD_REACH)
                        : Math.min(rise / 4 - ahead, BACKWARD_REACH) - ahead / 3;
        double reach = Math.min(LONGEST_REACH, wanted);
        return new Curve(from, to, setsOut * reach, arrives * reach);
    }

    /** Whether it is just the level line between its ends. */
    public boolean isStraight() {
        return from.y() == to.y() && leaving * (to.x() - from.x()) >= 0;
    }

    /** The point at {@code t}, from 0 to 1. */
    public Point at(double t) {
        double eased = t * t * (3 - 2 * t);
        double swing = 3 * t * (1 - t) * (leaving * (1 - t) - arriving * t);
        return new Point(from.x() + (to.x() - from.x()) * eased + swing, from.y() + (to.y() - from.y()) * eased);
    }

    public Box area() {
        return Box.between(from, to).grown(swing(0, 1));
    }

    /**
     * Whether the curve passes through an area, to within about a unit. At any height it keeps within its swing of the
     * straight line between its ends, which settles the question for most long links.
     */
    public boolean crosses(Box area) {
        if (area.contains(from) || area.contains(to)) {
            return true;
        }
        double top = Math.max(area.y(), Math.min(from.y(), to.y()));
        double bottom = Math.min(area.bottom(), Math.max(from.y(), to.y()));
        if (top < bottom) {
            double slope = (to.x() - from.x()) / (to.y() - from.y());
            double middle = from.x() + slope * ((top + bottom) / 2 - from.y());
            double gap = Math.abs(middle - area.centre().x()) - (area.width() + Math.abs(slope) * (bottom - top)) / 2;
            if (Math.abs(gap) > widestSwing()) {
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

    private double widestSwing() {
        return (leaving == arriving ? S_SWING : U_SWING) * Math.abs(leaving);
    }

    /** How far a part can stray beyond the rectangle of its ends, which shrinks with the square of its length. */
    private double swing(double start, double end) {
        double length = end - start;
        double across = to.x() - from.x();
        double backwards = across * leaving < 0 || across * arriving < 0 ? Math.abs(across) : 0;
        return Math.min(widestSwing(), (2.25 * Math.abs(leaving) + 0.75 * backwards) * length * length);
    }
}
