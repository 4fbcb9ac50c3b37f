/** What replays reveal of a run: its state, the happenings of a tick, their causes, and how two runs differ. */
@NullMarked
package dev.tickwire.sim.timeline.inspection;

import org.jspecify.annotations.NullMarked;
