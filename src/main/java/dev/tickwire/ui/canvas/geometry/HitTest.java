package dev.tickwire.ui.canvas.geometry;

import com.google.common.collect.Lists;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Point;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what the user points at. Reaches are in pixels, so that things stay easy to hit at any zoom. */
public final class HitTest {
    private static final double PIN_REACH = 11;
    private static final double LINK_REACH = 5;
    private static final double BEND_REACH = 8;
    private static final double EDGE_REACH = 5;
    /** Below this scale pins and links are too close together to aim at. */
    private static final double SMALLEST_WIRING_SCALE = 0.3;

    private HitTest() {}

    public static Hit at(Geometry geometry, Point point, double scale) {
        boolean wiring = scale >= SMALLEST_WIRING_SCALE;
        double reach = PIN_REACH / Math.min(1, scale);
        for (DrawnNode node : Lists.reverse(geometry.nodesIn(Box.around(point, reach)))) {
            DrawnPin pin = wiring ? nearestPin(node, point, reach) : null;
            if (pin != null) {
                return pin;
            }
            if (node.box().contains(point)) {
                return node;
            }
        }
        Hit onLink = wiring ? onLink(geometry, point, scale) : null;
        return onLink != null ? onLink : onComment(geometry, point, scale);
    }

    private static @Nullable DrawnPin nearestPin(DrawnNode node, Point point, double reach) {
        return node.pinsLevelWith(Box.around(point, reach)).stream()
                .filter(pin -> Box.around(pin.centre(), reach).contains(point))
                .min(Comparator.comparingDouble(pin -> pin.centre().distanceTo(point)))
                .orElse(null);
    }

    private static @Nullable Hit onLink(Geometry geometry, Point point, double scale) {
        List<DrawnLink> near = geometry.linksIn(Box.around(point, BEND_REACH / scale));
        for (DrawnLink link : near) {
            for (int i = 0; i < link.bends().size(); i++) {
                if (link.bends().get(i).distanceTo(point) <= BEND_REACH / scale) {
                    return new Hit.OnBend(link, i);
                }
            }
        }
        for (double reach = 1; reach <= LINK_REACH; reach += 2) {
            for (DrawnLink link : near) {
                int curve = link.curveCrossing(Box.around(point, reach / scale));
                if (curve >= 0) {
                    return new Hit.OnLink(link, curve);
                }
            }
        }
        return null;
    }

    private static Hit onComment(Geometry geometry, Point point, double scale) {
        double reach = EDGE_REACH / scale;
        for (Comment comment : Lists.reverse(geometry.commentsIn(Box.around(point, reach)))) {
            Box box = comment.box();
            int across = edge(point.x(), box.x(), box.right(), reach);
            int down = edge(point.y(), box.y(), box.bottom(), reach);
            boolean onTitle = Hit.OnComment.titleBar(comment).contains(point);
            if ((across != 0 || down != 0) && !(onTitle && scale < SMALLEST_WIRING_SCALE)) {
                return new Hit.OnComment(comment, across, down);
            }
            if (onTitle) {
                return new Hit.OnComment(comment, 0, 0);
            }
        }
        return new Hit.Ground();
    }

    private static int edge(double at, double start, double end, double reach) {
        return Math.abs(at - end) <= reach ? 1 : Math.abs(at - start) <= reach ? -1 : 0;
    }
}
