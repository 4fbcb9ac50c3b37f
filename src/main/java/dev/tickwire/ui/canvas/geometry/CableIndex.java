package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the cables that pass through an area. Short ones are kept by place. The box around a long one says little about
 * where it runs, so those are kept in {@link Sheaf sheaves}, each a random half as large as the last, which also lets
 * a search stop at a fair sample.
 */
final class CableIndex implements Index<Cable> {
    private static final double LONGEST_KEPT_BY_PLACE = 2048;
    private static final int SHEAVES = 10;
    /** Spreads the hashes of links with similar names over the high bits. */
    private static final int SCATTER = 0x9E3779B9;

    private final SpatialIndex<Cable> byPlace = new SpatialIndex<>(Cable::area);
    /** The smallest first. */
    private final List<Sheaf> sheaves =
            Stream.generate(Sheaf::new).limit(SHEAVES).toList();

    private static boolean isLong(Cable cable) {
        return cable.bends().isEmpty() && cable.span() > LONGEST_KEPT_BY_PLACE;
    }

    private Sheaf sheafOf(Cable cable) {
        return sheaves.get(Math.max(
                0, SHEAVES - 1 - Integer.numberOfLeadingZeros(cable.link().hashCode() * SCATTER)));
    }

    @Override
    public void add(Cable cable) {
        if (isLong(cable)) {
            sheafOf(cable).add(cable);
        } else {
            byPlace.add(cable);
        }
    }

    @Override
    public void removeAll(Collection<Cable> cables) {
        byPlace.removeAll(cables.stream().filter(cable -> !isLong(cable)).toList());
        cables.stream()
                .filter(CableIndex::isLong)
                .collect(Collectors.groupingBy(this::sheafOf))
                .forEach(Sheaf::removeAll);
    }

    @Override
    public List<Cable> meeting(Box area) {
        return meeting(area, Double.POSITIVE_INFINITY);
    }

    /** The short cables in an area, and long ones until they amount to crossing it {@code enough} times. */
    List<Cable> meeting(Box area, double enough) {
        List<Cable> found = byPlace.meeting(area);
        found.removeIf(cable -> !cable.crosses(area));
        double crossings = 0;
        for (int i = 0; i < SHEAVES && crossings < enough; i++) {
            for (Cable cable : sheaves.get(i).crossing(area)) {
                found.add(cable);
                crossings += cable.shareOf(area);
            }
        }
        return found;
    }

    @Override
    public Patch patchOf(Cable cable) {
        return cable::crosses;
    }
}
