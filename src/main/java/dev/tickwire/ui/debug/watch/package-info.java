/** The Watch panel, and the editing of breakpoints. */
@NullMarked
package dev.tickwire.ui.debug.watch;

import org.jspecify.annotations.NullMarked;
