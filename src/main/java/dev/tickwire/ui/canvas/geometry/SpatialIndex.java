package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Finds what lies in an area. Each thing is kept once, in a grid whose cells are at least as large as it is, so a link
 * across the whole graph costs no more to add than a node.
 */
final class SpatialIndex<T> {
    private static final double FINEST_CELL = 512;

    private final Function<T, Box> extent;
    private final Map<Integer, Map<Cell, List<T>>> grids = new TreeMap<>();

    private record Cell(long column, long row) {
        static Cell at(double x, double y, double size) {
            return new Cell((int) Math.floor(x / size), (int) Math.floor(y / size));
        }
    }

    SpatialIndex(Function<T, Box> extent) {
        this.extent = extent;
    }

    void add(T thing) {
        Box area = extent.apply(thing);
        int level = level(area);
        grids.computeIfAbsent(level, unused -> new HashMap<>())
                .computeIfAbsent(Cell.at(area.x(), area.y(), cellSize(level)), unused -> new ArrayList<>())
                .add(thing);
    }

    /** Everything that meets an area, in a fresh list. */
    List<T> meeting(Box area) {
        List<T> found = new ArrayList<>();
        grids.forEach((level, grid) -> {
            for (List<T> held : cellsNear(area, cellSize(level), grid)) {
                for (T thing : held) {
                    if (extent.apply(thing).intersects(area)) {
                        found.add(thing);
                    }
                }
            }
        });
        return found;
    }

    private Collection<List<T>> cellsNear(Box area, double size, Map<Cell, List<T>> grid) {
        Cell first = Cell.at(area.x() - size, area.y() - size, size);
        Cell last = Cell.at(area.right(), area.bottom(), size);
        if ((last.column - first.column + 1.0) * (last.row - first.row + 1.0) > grid.size()) {
            return grid.values();
        }
        List<List<T>> near = new ArrayList<>();
        for (long row = first.row; row <= last.row; row++) {
            for (long column = first.column; column <= last.column; column++) {
                near.add(grid.getOrDefault(new Cell(column, row), List.of()));
            }
        }
        return near;
    }

    private static int level(Box area) {
        return Math.max(0, Math.getExponent(Math.max(area.width(), area.height()) / FINEST_CELL) + 1);
    }

    private static double cellSize(int level) {
        return Math.scalb(FINEST_CELL, level);
    }
}
