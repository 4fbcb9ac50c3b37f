/**
 * A level made ready to run: bindings resolved, subgraphs inlined, settings compiled. A plan is immutable and shared by
 * all the behaviours made from it, in the simulator and in the game alike.
 */
@NullMarked
package dev.tickwire.runtime.plan;

import org.jspecify.annotations.NullMarked;
