package dev.tickwire.sim.explore;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The earliest arrival to each cell, where a cell is all that looks alike in one respect, and how often each has been tried. */
final class Archive {
    /** A full archive takes no new cells. */
    static final int MOST_CELLS = 40_000;

    /** Setting out from a cell counts as much as passing through it this many times. */
    private static final int WEIGHT_OF_A_START = 4;

    private static final class Cell {
        final int number;
        Arrival arrival;
        int tries;

        Cell(int number, Arrival arrival) {
            this.number = number;
            this.arrival = arrival;
        }
    }

    private final Function<Arrival, @Nullable Object> cellOf;
    private final ToIntFunction<Arrival> handicap;
    private final Map<Object, Cell> cells = new LinkedHashMap<>();
    /** Of those that are tried least, the one that has come furthest in the logic is first, and then the newest. */
    private final NavigableSet<Cell> leastTried = new TreeSet<>(Comparator.<Cell>comparingInt(cell -> cell.tries)
            .thenComparingInt(cell -> -cell.arrival.facts().all().size())
            .thenComparingInt(cell -> -cell.number));

    /** @param cellOf gives equal values for arrivals that look alike, and null for one that is of no interest here */
    Archive(Function<Arrival, @Nullable Object> cellOf) {
        this(cellOf, arrival -> 0);
    }

    /** @param handicap the tries that a new cell starts with, so that an endless row of new cells cannot starve the others */
    Archive(Function<Arrival, @Nullable Object> cellOf, ToIntFunction<Arrival> handicap) {
        this.cellOf = cellOf;
        this.handicap = handicap;
    }

    /** @return whether its cell is new */
    boolean add(Arrival arrival) {
        Object key = cellOf.apply(arrival);
        Cell cell = key == null ? null : cells.get(key);
        if (cell != null) {
            retry(cell, 1, arrival.tick < cell.arrival.tick ? arrival : cell.arrival);
        } else if (key != null && cells.size() < MOST_CELLS) {
            cell = new Cell(cells.size(), arrival);
            cell.tries = handicap.applyAsInt(arrival);
            cells.put(key, cell);
            return leastTried.add(cell);
        }
        return false;
    }

    boolean lacks(Arrival arrival) {
        Object key = cellOf.apply(arrival);
        return key != null && !cells.containsKey(key);
    }

    /** Where to set out from next; null while it is empty. */
    @Nullable
    Arrival choose() {
        if (leastTried.isEmpty()) {
            return null;
        }
        Cell cell = leastTried.first();
        retry(cell, WEIGHT_OF_A_START, cell.arrival);
        return cell.arrival;
    }

    private void retry(Cell cell, int tries, Arrival arrival) {
        leastTried.remove(cell);
        cell.tries += tries;
        cell.arrival = arrival;
        leastTried.add(cell);
    }

    Stream<Arrival> arrivals() {
        return cells.values().stream().map(cell -> cell.arrival);
    }
}
