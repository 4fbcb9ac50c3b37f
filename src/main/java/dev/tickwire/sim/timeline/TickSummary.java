package dev.tickwire.sim.timeline;

/**
 * What the timeline shows of one tick.
 *
 * @param events those of the bus
 * @param busy whether it stands out from the ticks that only keep time
 */
public record TickSummary(int firings, int events, int errors, boolean hasInput, boolean busy) {}
