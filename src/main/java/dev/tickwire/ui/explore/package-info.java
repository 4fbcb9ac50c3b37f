/** Exploring from the window: the dialog that starts it, and the panel of its findings. */
@NullMarked
package dev.tickwire.ui.explore;

import org.jspecify.annotations.NullMarked;
