package dev.tickwire.sim.timeline.replay;

import dev.tickwire.sim.recording.Take;

/**
 * A take of a real game, as the debugger is given it.
 *
 * @param grows whether the game is still playing, so that more ticks may come
 * @param ending why the take stops before the game did; empty if it is whole
 */
public record Footage(Take take, boolean grows, String ending) {}
