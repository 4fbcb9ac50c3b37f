/** Inputs that the user gives a run by hand. */
@NullMarked
package dev.tickwire.ui.debug.input;

import org.jspecify.annotations.NullMarked;
