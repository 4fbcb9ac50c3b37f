package dev.tickwire.sim.explore;

/** A square or cube of a level's grid, by its number along each axis. */
record Spot(String level, int x, int y, int z) {}
