/**
 * A run that can be rewound. It keeps only its inputs, checkpoints and a summary of each tick; whatever else is asked
 * of it is answered by replaying ticks under an {@link dev.tickwire.sim.timeline.Observer}. A {@link
 * dev.tickwire.sim.timeline.Timeline} belongs to one thread, and all that it hands out is immutable.
 */
@NullMarked
package dev.tickwire.sim.timeline;

import org.jspecify.annotations.NullMarked;
