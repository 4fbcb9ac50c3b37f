/** Choosing from long lists by typing: the node palette, the command palette, and the matching that they share. */
@NullMarked
package dev.tickwire.ui.palette;

import org.jspecify.annotations.NullMarked;
