package dev.tickwire.ui.canvas.paint;

import org.jspecify.annotations.Nullable;

/**
 * A node, link or comment with what singles it out.
 *
 * @param accent the colour of its selection, or of its change since saving
 */
record Marked<T>(T thing, @Nullable Ink accent, Badge badge) {}
