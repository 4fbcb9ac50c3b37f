package dev.tickwire.sim.timeline.replay;

/**
 * What the timeline shows of one tick.
 *
 * @param events those of the bus
 * @param busy whether it stands out from the ticks that only keep time
 * @param mayRunNodes false if no node runs in it, so that a search can pass it over
 * @param mayDispatch the same for immediate events
 */
public record TickSummary(
        int firings, int events, int errors, boolean hasInput, boolean busy, boolean mayRunNodes, boolean mayDispatch) {

    public boolean mayHaveEvents() {
        return events > 0 || mayDispatch;
    }
}
