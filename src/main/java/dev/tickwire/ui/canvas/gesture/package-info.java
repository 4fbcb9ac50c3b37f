/** What mouse, wheel and touchpad do on the canvas. A gesture previews, then commits once or is cancelled. */
@NullMarked
package dev.tickwire.ui.canvas.gesture;

import org.jspecify.annotations.NullMarked;
