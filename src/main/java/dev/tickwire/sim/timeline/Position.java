package dev.tickwire.sim.timeline;

/** A point of a run: just as a tick reaches one of its traced steps, counted from 0, or when it has ended. */
public record Position(int tick, int step) implements Comparable<Position> {
    private static final int END = Integer.MAX_VALUE;

    /** Before the level loads. */
    public static final Position START = endOf(-1);

    public static Position endOf(int tick) {
        return new Position(tick, END);
    }

    /** Ahead of a tick's first step. It bounds a search, and is never shown. */
    static Position before(int tick) {
        return new Position(tick, -1);
    }

    /** The bound that lets a backward search find this position too. */
    Position inclusive() {
        return isEnd() ? this : new Position(tick, step + 1);
    }

    public boolean isEnd() {
        return step == END;
    }

    @Override
    public int compareTo(Position other) {
        return tick != other.tick ? Integer.compare(tick, other.tick) : Integer.compare(step, other.step);
    }
}
