/**
 * The simulator: the runtime over a simulated scene, with links run as the engine runs them.
 *
 * <p>A run is a pure function of the level, the seed and the steps given to each tick.
 */
@NullMarked
package dev.tickwire.sim;

import org.jspecify.annotations.NullMarked;
