package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Wire;
import java.util.ArrayList;
import java.util.List;

/**
 * A wire as it is drawn.
 *
 * @param order its place among the wires of its output, or empty if it is the only one; a repeated link has several
 */
public record Cable(Wire wire, Socket from, Socket to, List<Point> bends, List<Curve> curves, String order, Box area) {
    private static final double LABEL_PLACE = 0.42;
    private static final double BADGE_PLACE = 0.7;

    public static Cable of(Socket from, Socket to, List<Point> bends, String order) {
        List<Curve> curves = route(from.centre(), bends, to.centre());
        Box area = curves.get(0).area();
        for (int i = 1; i < curves.size(); i++) {
            area = area.union(curves.get(i).area());
        }
        return new Cable(new Wire(from.port(), to.port()), from, to, bends, curves, order, area);
    }

    public static List<Curve> route(Point start, List<Point> bends, Point end) {
        if (bends.isEmpty()) {
            return List.of(new Curve(start, end));
        }
        List<Point> points = new ArrayList<>(bends);
        points.add(0, start);
        points.add(end);
        return Curve.through(points);
    }

    /** Whether an end is a pin that its node does not have, or belongs to a node that is not there. */
    public boolean isDangling() {
        return from.shape() == Socket.Shape.ABSENT || to.shape() == Socket.Shape.ABSENT;
    }

    /** Where the firing order is written. */
    public Point labelPlace() {
        return curves.get(0).at(LABEL_PLACE);
    }

    /** Where a problem is marked. */
    public Point badgePlace() {
        return curves.get(curves.size() - 1).at(BADGE_PLACE);
    }

    /** Where its last value is shown. */
    public Point middle() {
        return curves.get(curves.size() / 2).at(0.5);
    }

    public Cable withBends(List<Point> changed) {
        return of(from, to, changed, order);
    }

    /** The index of the first curve that passes through an area, or -1. */
    public int curveCrossing(Box place) {
        for (int i = 0; i < curves.size(); i++) {
            if (curves.get(i).crosses(place)) {
                return i;
            }
        }
        return -1;
    }

    public boolean crosses(Box place) {
        return curveCrossing(place) >= 0;
    }
}
