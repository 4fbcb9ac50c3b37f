/** The run of a window's document: {@link dev.tickwire.ui.debug.Debugger} holds it, and the panels show and steer it. */
@NullMarked
package dev.tickwire.ui.debug;

import org.jspecify.annotations.NullMarked;
