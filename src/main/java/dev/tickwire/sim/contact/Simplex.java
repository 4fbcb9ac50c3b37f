package dev.tickwire.sim.contact;

import dev.tickwire.model.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Up to four points, cut down at each step to the fewest that span the point of their hull nearest the origin. */
final class Simplex {
    private static final double FLAT = 1e-20;

    private List<Vec> points = new ArrayList<>(4);

    /** Adds a point, and gives the nearest point among the faces that include it. */
    Vec add(Vec newest) {
        Vec nearest = newest;
        int chosen = 0;
        for (int subset = 1; subset < 1 << points.size(); subset++) {
            Vec candidate = projection(newest, subset);
            if (candidate != null && candidate.dot(candidate) < nearest.dot(nearest)) {
                nearest = candidate;
                chosen = subset;
            }
        }
        points = members(chosen);
        points.add(newest);
        return nearest;
    }

    private List<Vec> members(int subset) {
        List<Vec> members = new ArrayList<>(4);
        for (int i = 0; i < points.size(); i++) {
            if ((subset >> i & 1) == 1) {
                members.add(points.get(i));
            }
        }
        return members;
    }

    /** The origin projected onto a face, or null if it falls outside it or the face is degenerate. */
    private @Nullable Vec projection(Vec corner, int subset) {
        List<Vec> others = members(subset);
        Vec a = others.get(0).minus(corner);
        if (others.size() == 1) {
            double along = -corner.dot(a) / a.dot(a);
            return along >= 0 && along <= 1 ? corner.plus(a.times(along)) : null;
        }
        Vec b = others.get(1).minus(corner);
        Vec normal = a.cross(b);
        double area = normal.dot(normal);
        if (area <= FLAT * a.dot(a) * b.dot(b)) {
            return null;
        }
        if (others.size() == 2) {
            boolean inside =
                    isInside(b.cross(corner).dot(normal) / area, corner.cross(a).dot(normal) / area, 0);
            return inside ? normal.times(corner.dot(normal) / area) : null;
        }
        Vec c = others.get(2).minus(corner);
        double volume = normal.dot(c);
        boolean inside = volume * volume > FLAT * area * c.dot(c)
                && isInside(
                        -corner.dot(b.cross(c)) / volume,
                        -corner.dot(c.cross(a)) / volume,
                        -corner.dot(normal) / volume);
        return inside ? Vec.ZERO : null;
    }

    private static boolean isInside(double first, double second, double third) {
        return first >= 0 && second >= 0 && third >= 0 && first + second + third <= 1;
    }
}
