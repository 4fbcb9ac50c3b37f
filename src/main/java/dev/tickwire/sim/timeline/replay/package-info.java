/** Keeps only a run's inputs, checkpoints and a summary of each tick, and runs any tick again for those who observe it. */
@NullMarked
package dev.tickwire.sim.timeline.replay;

import org.jspecify.annotations.NullMarked;
