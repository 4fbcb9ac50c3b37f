/**
 * Runs a level's logic: behaviours, variables, timers, the bus, tree and global events, and loading.
 *
 * <p>The same classes run in the simulator and, compiled to JavaScript, in the game. A host drives a {@link
 * dev.tickwire.runtime.LevelRun}, runs the links between its nodes, and stands behind {@link
 * dev.tickwire.runtime.World}. All state is plain data that {@code save()} captures between ticks.
 */
@NullMarked
package dev.tickwire.runtime;

import org.jspecify.annotations.NullMarked;
