/** A window over a recording of the real game: its takes, their levels as they were recorded, and the way to the user's own. */
@NullMarked
package dev.tickwire.ui.recording;

import org.jspecify.annotations.NullMarked;
