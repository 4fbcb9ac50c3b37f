package dev.tickwire.sim.timeline;

import dev.tickwire.runtime.Trace;

/** Picks out the steps that a search is for. */
@FunctionalInterface
interface Stop {
    boolean at(Trace step, Cursor cursor);
}
