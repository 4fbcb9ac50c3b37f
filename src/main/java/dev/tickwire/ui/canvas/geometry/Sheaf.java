package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Cables without bends. Their lines lie side by side in one array, which rules out a link in a nanosecond or two. */
final class Sheaf {
    /** The numbers of a line: x and y of its middle, and of the way from there to its end. */
    private static final int STRIDE = 4;

    private final List<DrawnLink> links = new ArrayList<>();
    private double[] lines = new double[STRIDE];

    void add(DrawnLink link) {
        int at = STRIDE * links.size();
        if (at == lines.length) {
            lines = Arrays.copyOf(lines, 2 * at);
        }
        Point from = link.from().centre();
        Point to = link.to().centre();
        lines[at] = (from.x() + to.x()) / 2;
        lines[at + 1] = (from.y() + to.y()) / 2;
        lines[at + 2] = (to.x() - from.x()) / 2;
        lines[at + 3] = (to.y() - from.y()) / 2;
        links.add(link);
    }

    void removeAll(Collection<DrawnLink> removed) {
        Set<DrawnLink> doomed = Collections.newSetFromMap(new IdentityHashMap<>());
        doomed.addAll(removed);
        int kept = 0;
        for (int i = 0; i < links.size(); i++) {
            if (!doomed.contains(links.get(i))) {
                System.arraycopy(lines, STRIDE * i, lines, STRIDE * kept, STRIDE);
                links.set(kept++, links.get(i));
            }
        }
        links.subList(kept, links.size()).clear();
    }

    /** A link can cross an area only if its line meets that area widened by the swing of a curve. */
    List<DrawnLink> crossing(Box area) {
        Point centre = area.centre();
        double halfWidth = area.width() / 2 + Curve.WIDEST_SWING;
        double halfHeight = area.height() / 2 + 1;
        List<DrawnLink> found = new ArrayList<>();
        for (int i = 0, at = 0; i < links.size(); i++, at += STRIDE) {
            double x = centre.x() - lines[at];
            double y = centre.y() - lines[at + 1];
            double across = lines[at + 2];
            double down = lines[at + 3];
            if (Math.abs(x * down - y * across) <= Math.abs(down) * halfWidth + Math.abs(across) * halfHeight
                    && Math.abs(x) <= Math.abs(across) + halfWidth
                    && Math.abs(y) <= Math.abs(down) + halfHeight
                    && links.get(i).crosses(area)) {
                found.add(links.get(i));
            }
        }
        return found;
    }
}
