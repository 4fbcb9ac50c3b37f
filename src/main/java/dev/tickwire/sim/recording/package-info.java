/** What the debug pack has recorded of a real game, as data. {@code sim.Replay} plays it. */
@NullMarked
package dev.tickwire.sim.recording;

import org.jspecify.annotations.NullMarked;
