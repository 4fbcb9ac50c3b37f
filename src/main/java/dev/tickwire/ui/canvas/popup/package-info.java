/** What opens above the canvas: the node search, the context menu and the editor in place. */
@NullMarked
package dev.tickwire.ui.canvas.popup;

import org.jspecify.annotations.NullMarked;
