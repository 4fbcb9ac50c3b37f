/**
 * Problems and their fixes. {@link dev.tickwire.check.Checker} lists the checks, and {@link dev.tickwire.check.Code} what
 * they can find. An error makes the engine fail or silently do the wrong thing; the rest are warnings.
 */
@NullMarked
package dev.tickwire.check;

import org.jspecify.annotations.NullMarked;
