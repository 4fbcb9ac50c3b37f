package dev.tickwire.runtime;

/**
 * Identifies work that outlives the firing that asked for it: a queued event, a timer, a spawn or a fetch. It is the
 * same in every replay, so a debugger can go from an effect back to the tick that caused it.
 */
public record Ticket(int tick, int index) implements Comparable<Ticket> {

    @Override
    public int compareTo(Ticket other) {
        return tick != other.tick ? Integer.compare(tick, other.tick) : Integer.compare(index, other.index);
    }
}
