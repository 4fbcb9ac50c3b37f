package dev.tickwire.ui.scene.perspective;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maps a level to a view of some size. A place as it is <em>seen</em> has x to the right, y down, and its depth as z.
 *
 * @param focal the pixels that a unit takes at a depth of 1
 */
public record Lens(Vec eye, Vec right, Vec down, Vec ahead, double focal, double width, double height) {
    /** Nothing of a lesser depth is drawn. */
    static final double NEAR = 0.05;

    public Vec see(Vec place) {
        return turn(place.minus(eye));
    }

    Frame see(Frame frame) {
        return new Frame(see(frame.origin()), turn(frame.x()), turn(frame.y()), turn(frame.z()));
    }

    private Vec turn(Vec direction) {
        return new Vec(direction.dot(right), direction.dot(down), direction.dot(ahead));
    }

    /** Null for a place behind the eye. */
    public @Nullable Point project(Vec place) {
        Vec seen = see(place);
        return seen.z() < NEAR ? null : new Point(screenX(seen), screenY(seen));
    }

    /** The two ends of as much of a line as is ahead of the eye; none if it is all behind. */
    public List<Point> project(Vec from, Vec to) {
        Vec start = see(from);
        Vec end = see(to);
        return start.z() < NEAR && end.z() < NEAR
                ? List.of()
                : Stream.of(start, end)
                        .map(seen -> seen.z() < NEAR ? cutAtNear(start, end) : seen)
                        .map(seen -> new Point(screenX(seen), screenY(seen)))
                        .toList();
    }

    /** What a box covers of the view's plane, which is unbounded where it passes the eye; null if it is all behind. */
    public @Nullable Box project(Bounds box) {
        List<Vec> seen = corners(box).stream().map(this::see).toList();
        List<Vec> ahead = new ArrayList<>();
        for (int i = 0; i < seen.size(); i++) {
            if (seen.get(i).z() >= NEAR) {
                ahead.add(seen.get(i));
                for (int bit = 1; bit < seen.size(); bit *= 2) {
                    if (seen.get(i ^ bit).z() < NEAR) {
                        ahead.add(cutAtNear(seen.get(i), seen.get(i ^ bit)));
                    }
                }
            }
        }
        return around(ahead);
    }

    /** The same, more closely, for a mesh that is placed in a frame; null unless it is all ahead of the eye. */
    public @Nullable Box project(Mesh mesh, Frame frame) {
        List<Vec> seen = mesh.points.stream().map(see(frame)::point).toList();
        return seen.stream().allMatch(point -> point.z() >= NEAR) ? around(seen) : null;
    }

    private @Nullable Box around(List<Vec> seen) {
        return seen.stream()
                .map(corner -> new Box(screenX(corner), screenY(corner), 0, 0))
                .reduce(Box::union)
                .orElse(null);
    }

    /** The direction in which a point of the view lies, of such a length that it gains a depth of 1. */
    public Vec ray(double x, double y) {
        return ahead.plus(right.times((x - width / 2) / focal)).plus(down.times((y - height / 2) / focal));
    }

    /** Whether any of a ball can be in view. */
    public boolean mayShow(Vec centre, double radius) {
        Vec seen = see(centre);
        double across = width / 2 / focal;
        double upright = height / 2 / focal;
        return seen.z() + radius > NEAR
                && Math.abs(seen.x()) - seen.z() * across < radius * Math.sqrt(1 + across * across)
                && Math.abs(seen.y()) - seen.z() * upright < radius * Math.sqrt(1 + upright * upright);
    }

    /** How long a length looks at a place. */
    public double pixels(double length, Vec place) {
        return length * focal / Math.max(NEAR, see(place).z());
    }

    double screenX(Vec seen) {
        return width / 2 + focal * seen.x() / seen.z();
    }

    double screenY(Vec seen) {
        return height / 2 + focal * seen.y() / seen.z();
    }

    /** Where the line between two seen places has the least depth that is drawn. */
    static Vec cutAtNear(Vec from, Vec to) {
        Vec cut = from.plus(to.minus(from).times((NEAR - from.z()) / (to.z() - from.z())));
        return new Vec(cut.x(), cut.y(), NEAR);
    }

    /** The indices of two that share an edge differ in one bit. */
    public static List<Vec> corners(Bounds box) {
        List<Vec> corners = new ArrayList<>(8);
        for (int i = 0; i < 8; i++) {
            corners.add(new Vec(
                    (i & 1) == 0 ? box.minX() : box.maxX(),
                    (i & 2) == 0 ? box.minY() : box.maxY(),
                    (i & 4) == 0 ? box.minZ() : box.maxZ()));
        }
        return corners;
    }
}
