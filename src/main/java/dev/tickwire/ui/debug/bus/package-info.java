/** The Event bus panel, with the answer to "Why?" beside it. */
@NullMarked
package dev.tickwire.ui.debug.bus;

import org.jspecify.annotations.NullMarked;
