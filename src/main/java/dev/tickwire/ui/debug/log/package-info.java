/** The Log panel, and the saving of the log. */
@NullMarked
package dev.tickwire.ui.debug.log;

import org.jspecify.annotations.NullMarked;
