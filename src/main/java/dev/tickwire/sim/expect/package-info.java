/** Scenarios as tests: what they expect, running them, and which nodes they never reach. */
@NullMarked
package dev.tickwire.sim.expect;

import org.jspecify.annotations.NullMarked;
