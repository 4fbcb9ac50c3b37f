/** The Details panel: a form for whatever is selected on the canvas, derived from the node types' definitions. */
@NullMarked
package dev.tickwire.ui.details;

import org.jspecify.annotations.NullMarked;
