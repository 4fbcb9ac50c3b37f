/** Where everything of a graph lies, and what is under a point. Computed from the document alone, without JavaFX. */
@NullMarked
package dev.tickwire.ui.canvas.geometry;

import org.jspecify.annotations.NullMarked;
