/**
 * A document as the engine would build it, and what can be told of it without a run: what each pin may carry, and the
 * order in which pins fire. It is made anew for each check, and finds no fault itself.
 */
@NullMarked
package dev.tickwire.check.analysis;

import org.jspecify.annotations.NullMarked;
