/** A run that can be rewound. A {@link dev.tickwire.sim.timeline.Timeline} belongs to one thread, and all that it hands out is immutable. */
@NullMarked
package dev.tickwire.sim.timeline;

import org.jspecify.annotations.NullMarked;
