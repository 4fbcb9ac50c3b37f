/** The canvas's view model: the open graph, what is selected in it and what part is on show. It knows no view. */
@NullMarked
package dev.tickwire.ui.canvas.state;

import org.jspecify.annotations.NullMarked;
