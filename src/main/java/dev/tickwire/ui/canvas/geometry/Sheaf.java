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

/** Cables without bends. Their lines lie side by side in one array, which rules out a cable in a nanosecond or two. */
final class Sheaf {
    /** The numbers of a line: x and y of its middle, and of the way from there to its end. */
    private static final int STRIDE = 4;

    private final List<Cable> cables = new ArrayList<>();
    private double[] lines = new double[STRIDE];

    void add(Cable cable) {
        int at = STRIDE * cables.size();
        if (at == lines.length) {
            lines = Arrays.copyOf(lines, 2 * at);
        }
        Point from = cable.from().centre();
        Point to = cable.to().centre();
        lines[at] = (from.x() + to.x()) / 2;
        lines[at + 1] = (from.y() + to.y()) / 2;
        lines[at + 2] = (to.x() - from.x()) / 2;
        lines[at + 3] = (to.y() - from.y()) / 2;
        cables.add(cable);
    }

    void removeAll(Collection<Cable> removed) {
        Set<Cable> doomed = Collections.newSetFromMap(new IdentityHashMap<>());
        doomed.addAll(removed);
        int kept = 0;
        for (int i = 0; i < cables.size(); i++) {
            if (!doomed.contains(cables.get(i))) {
                System.arraycopy(lines, STRIDE * i, lines, STRIDE * kept, STRIDE);
                cables.set(kept++, cables.get(i));
            }
        }
        cables.subList(kept, cables.size()).clear();
    }

    /** A cable can cross an area only if its line meets that area widened by the swing of a curve. */
    List<Cable> crossing(Box area) {
        Point centre = area.centre();
        double halfWidth = area.width() / 2 + Curve.WIDEST_SWING;
        double halfHeight = area.height() / 2 + 1;
        List<Cable> found = new ArrayList<>();
        for (int i = 0, at = 0; i < cables.size(); i++, at += STRIDE) {
            double x = centre.x() - lines[at];
            double y = centre.y() - lines[at + 1];
            double across = lines[at + 2];
            double down = lines[at + 3];
            if (Math.abs(x * down - y * across) <= Math.abs(down) * halfWidth + Math.abs(across) * halfHeight
                    && Math.abs(x) <= Math.abs(across) + halfWidth
                    && Math.abs(y) <= Math.abs(down) + halfHeight
                    && cables.get(i).crosses(area)) {
                found.add(cables.get(i));
            }
        }
        return found;
    }
}
