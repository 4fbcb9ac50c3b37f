package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the links that pass through an area. Short ones are kept by place. The box around a long one says little about
 * where it runs, so those are kept in {@link Sheaf sheaves}, each a random half as large as the last, which also lets
 * a search stop at a fair sample.
 */
final class LinkIndex implements Index<DrawnLink> {
    private static final double LONGEST_KEPT_BY_PLACE = 2048;
    private static final int SHEAVES = 10;
    /** Spreads the hashes of links with similar names over the high bits. */
    private static final int SCATTER = 0x9E3779B9;

    private final SpatialIndex<DrawnLink> byPlace = new SpatialIndex<>(DrawnLink::area);
    /** The smallest first. */
    private final List<Sheaf> sheaves =
            Stream.generate(Sheaf::new).limit(SHEAVES).toList();

    private static boolean isLong(DrawnLink link) {
        return link.bends().isEmpty() && link.span() > LONGEST_KEPT_BY_PLACE;
    }

    private Sheaf sheafOf(DrawnLink link) {
        return sheaves.get(
                Math.max(0, SHEAVES - 1 - Integer.numberOfLeadingZeros(link.id().hashCode() * SCATTER)));
    }

    @Override
    public void add(DrawnLink link) {
        if (isLong(link)) {
            sheafOf(link).add(link);
        } else {
            byPlace.add(link);
        }
    }

    @Override
    public void removeAll(Collection<DrawnLink> links) {
        byPlace.removeAll(links.stream().filter(link -> !isLong(link)).toList());
        links.stream()
                .filter(LinkIndex::isLong)
                .collect(Collectors.groupingBy(this::sheafOf))
                .forEach(Sheaf::removeAll);
    }

    @Override
    public List<DrawnLink> meeting(Box area) {
        return meeting(area, Double.POSITIVE_INFINITY);
    }

    /** The short links in an area, and long ones until they amount to crossing it {@code enough} times. */
    List<DrawnLink> meeting(Box area, double enough) {
        List<DrawnLink> found = byPlace.meeting(area);
        found.removeIf(link -> !link.crosses(area));
        double crossings = 0;
        for (int i = 0; i < SHEAVES && crossings < enough; i++) {
            for (DrawnLink link : sheaves.get(i).crossing(area)) {
                found.add(link);
                crossings += link.shareOf(area);
            }
        }
        return found;
    }

    @Override
    public Patch patchOf(DrawnLink link) {
        return link::crosses;
    }
}
