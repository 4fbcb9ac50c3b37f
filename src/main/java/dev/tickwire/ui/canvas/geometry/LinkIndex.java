package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the links that pass through an area. Short ones are kept by place. The box around a long one says little about
 * where it runs, so those are dealt into lots at random, which lets a search stop at a fair sample.
 */
final class LinkIndex {
    private static final double LONGEST_KEPT_BY_PLACE = 2048;
    private static final int LOT_BITS = 8;

    /** Spreads the hashes of links with similar names over the high bits. */
    private static final int SCATTER = 0x9E3779B9;

    private final SpatialIndex<DrawnLink> byPlace = new SpatialIndex<>(DrawnLink::area);
    private final Map<Integer, List<DrawnLink>> lots = new TreeMap<>();

    void add(DrawnLink link) {
        if (link.bends().isEmpty() && link.span() > LONGEST_KEPT_BY_PLACE) {
            int lot = (link.id().hashCode() * SCATTER) >>> (Integer.SIZE - LOT_BITS);
            lots.computeIfAbsent(lot, unused -> new ArrayList<>()).add(link);
        } else {
            byPlace.add(link);
        }
    }

    /** The short links in an area, and long ones until they amount to crossing it {@code enough} times. */
    List<DrawnLink> crossing(Box area, double enough) {
        List<DrawnLink> found = byPlace.meeting(area);
        found.removeIf(link -> !link.crosses(area));
        double crossings = 0;
        for (Iterator<List<DrawnLink>> next = lots.values().iterator(); next.hasNext() && crossings < enough; ) {
            for (DrawnLink link : next.next()) {
                if (link.crosses(area)) {
                    found.add(link);
                    crossings += link.shareOf(area);
                }
            }
        }
        return found;
    }
}
