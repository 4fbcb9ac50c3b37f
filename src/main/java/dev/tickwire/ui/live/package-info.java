/** The window's side of a connected game: listening for it, following it, and sending it edits. */
@NullMarked
package dev.tickwire.ui.live;

import org.jspecify.annotations.NullMarked;
