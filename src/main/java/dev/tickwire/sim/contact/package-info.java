/** Finds which entities start and cease to touch, at a cost that follows what moved, and fires the events for it. */
@NullMarked
package dev.tickwire.sim.contact;

import org.jspecify.annotations.NullMarked;
