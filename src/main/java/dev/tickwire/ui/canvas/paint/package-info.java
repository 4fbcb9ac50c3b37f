/** How nodes, links and comments look at each zoom. Every colour comes from the stylesheet, through {@code Palette}. */
@NullMarked
package dev.tickwire.ui.canvas.paint;

import org.jspecify.annotations.NullMarked;
