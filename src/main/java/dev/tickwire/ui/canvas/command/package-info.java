/** What the actions and keys do on the canvas. With these alone a graph can be built without a mouse. */
@NullMarked
package dev.tickwire.ui.canvas.command;

import org.jspecify.annotations.NullMarked;
