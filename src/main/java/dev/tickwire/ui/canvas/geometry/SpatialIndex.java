package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Finds what lies in an area. Small things are kept in a grid. The box around a large one, such as a long link, says
 * little about where it is, so those are dealt into lots at random, which lets a search stop at a fair sample.
 */
final class SpatialIndex<T> {
    private static final double CELL = 1024;
    private static final int LOT_BITS = 8;

    /** Spreads the hashes of similar names over the high bits. */
    private static final int SCATTER = 0x9E3779B9;

    private final Function<T, Box> extent;
    private final BiPredicate<T, Box> meets;
    private final Map<Long, List<T>> grid = new HashMap<>();
    private final Map<Integer, List<T>> lots = new TreeMap<>();

    /** For things that fill their boxes. */
    SpatialIndex(Function<T, Box> extent) {
        this(extent, (thing, area) -> extent.apply(thing).intersects(area));
    }

    SpatialIndex(Function<T, Box> extent, BiPredicate<T, Box> meets) {
        this.extent = extent;
        this.meets = meets;
    }

    /** @param name decides its lot, so that a sample stays the same from one version of a graph to the next */
    void add(Object name, T thing) {
        Box box = extent.apply(thing);
        if (Math.max(box.width(), box.height()) > CELL) {
            int lot = (name.hashCode() * SCATTER) >>> (Integer.SIZE - LOT_BITS);
            lots.computeIfAbsent(lot, unused -> new ArrayList<>()).add(thing);
        } else {
            grid.computeIfAbsent(key(cellOf(box.x()), cellOf(box.y())), unused -> new ArrayList<>())
                    .add(thing);
        }
    }

    /** Everything that meets an area, in a fresh list. */
    List<T> meeting(Box area) {
        return meeting(area, thing -> 0, 1);
    }

    /** All small things, and large ones until their weights add up to {@code enough}. */
    List<T> meeting(Box area, ToDoubleFunction<T> weight, double enough) {
        List<T> found = new ArrayList<>();
        cellsNear(area).forEach(cell -> collect(cell, area, found));
        double total = 0;
        for (Iterator<List<T>> next = lots.values().iterator(); next.hasNext() && total < enough; ) {
            int known = found.size();
            collect(next.next(), area, found);
            total += found.subList(known, found.size()).stream()
                    .mapToDouble(weight)
                    .sum();
        }
        return found;
    }

    private void collect(List<T> candidates, Box area, List<T> found) {
        for (T thing : candidates) {
            if (meets.test(thing, area)) {
                found.add(thing);
            }
        }
    }

    private Collection<List<T>> cellsNear(Box area) {
        long left = cellOf(area.x() - CELL);
        long top = cellOf(area.y() - CELL);
        long right = cellOf(area.right());
        long bottom = cellOf(area.bottom());
        if ((right - left + 1.0) * (bottom - top + 1.0) > grid.size()) {
            return grid.values();
        }
        List<List<T>> near = new ArrayList<>();
        for (long row = top; row <= bottom; row++) {
            for (long column = left; column <= right; column++) {
                near.add(grid.getOrDefault(key(column, row), List.of()));
            }
        }
        return near;
    }

    private static int cellOf(double coordinate) {
        return (int) Math.floor(coordinate / CELL);
    }

    /** Multiplying by an odd number keeps columns apart, and spreads the hashes of neighbours. */
    private static long key(long column, long row) {
        return ((column * SCATTER) << Integer.SIZE) + row;
    }
}
