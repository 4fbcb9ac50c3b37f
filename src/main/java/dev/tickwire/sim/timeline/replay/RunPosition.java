package dev.tickwire.sim.timeline.replay;

/** A point of a run: just as a tick reaches one of its traced steps, counted from 0, or when it has ended. */
public record RunPosition(int tick, int step) implements Comparable<RunPosition> {
    private static final int END = Integer.MAX_VALUE;

    /** Before the level loads. */
    public static final RunPosition START = endOf(-1);

    public static RunPosition endOf(int tick) {
        return new RunPosition(tick, END);
    }

    /** Ahead of a tick's first step. It bounds a search, and is never shown. */
    public static RunPosition before(int tick) {
        return new RunPosition(tick, -1);
    }

    /** The bound that lets a backward search find this position too. */
    public RunPosition inclusive() {
        return isEnd() ? this : new RunPosition(tick, step + 1);
    }

    public boolean isEnd() {
        return step == END;
    }

    @Override
    public int compareTo(RunPosition other) {
        return tick != other.tick ? Integer.compare(tick, other.tick) : Integer.compare(step, other.step);
    }
}
