/** Keeps what was painted in square tiles, so that a pan only moves pictures and an edit repaints only its surroundings. */
@NullMarked
package dev.tickwire.ui.canvas.tiles;

import org.jspecify.annotations.NullMarked;
