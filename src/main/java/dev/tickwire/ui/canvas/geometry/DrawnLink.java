package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A link as it is drawn.
 *
 * @param order its place among the links of its output, or empty if it is the only one; a repeated link has several
 */
public record DrawnLink(
        GraphLink id, DrawnPin from, DrawnPin to, List<Point> bends, List<Curve> curves, String order, Box area) {
    private static final double LABEL_PLACE = 0.42;
    private static final double BADGE_PLACE = 0.7;

    public static DrawnLink of(DrawnPin from, DrawnPin to, List<Point> bends, String order) {
        List<Curve> curves = Curve.route(from.centre(), bends, to.centre());
        Box area = curves.get(0).area();
        for (int i = 1; i < curves.size(); i++) {
            area = area.union(curves.get(i).area());
        }
        return new DrawnLink(new GraphLink(from.port(), to.port()), from, to, bends, curves, order, area);
    }

    /** The {@link #order} of each of the links that leave one item. */
    static Map<GraphLink, String> orders(List<GraphLink> leaving) {
        if (leaving.size() == 1) {
            return Map.of(leaving.get(0), "");
        }
        Map<String, Integer> fired = new HashMap<>();
        Map<GraphLink, String> orders = new LinkedHashMap<>();
        for (GraphLink link : leaving) {
            orders.merge(link, fired.merge(link.from().pin(), 1, Integer::sum).toString(), DrawnLink::alsoAt);
        }
        orders.replaceAll((link, order) -> fired.getOrDefault(link.from().pin(), 0) > 1 ? order : "");
        return orders;
    }

    /** The order of a link that is repeated: its first two places, and an ellipsis for any more. */
    private static String alsoAt(String places, String another) {
        return places.endsWith("…") ? places : places + (places.contains(",") ? "…" : ", " + another);
    }

    /** Whether an end is a pin that its node does not have, or belongs to a node that is not there. */
    public boolean isDangling() {
        return from.shape() == DrawnPin.Shape.ABSENT || to.shape() == DrawnPin.Shape.ABSENT;
    }

    /** About how much of the width of a place it runs through, if it crosses that: from 0 to 1. */
    public double shareOf(Box place) {
        return Math.min(1, Math.max(area.width(), area.height()) / place.width());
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
        return area.x() <= place.right()
                && place.x() <= area.right()
                && area.y() <= place.bottom()
                && place.y() <= area.bottom()
                && curveCrossing(place) >= 0;
    }
}
