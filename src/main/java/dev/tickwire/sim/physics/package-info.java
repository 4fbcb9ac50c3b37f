/**
 * What moves bodies when physics is on: the Player's controller, and rigid bodies on dyn4j in 2D and ode4j in 3D.
 *
 * <p>Neither library can copy its world exactly, so neither keeps one. Each step hands a library plain data and takes plain
 * data back, which is why a run can be saved at any tick and go on bit for bit.
 */
@NullMarked
package dev.tickwire.sim.physics;

import org.jspecify.annotations.NullMarked;
