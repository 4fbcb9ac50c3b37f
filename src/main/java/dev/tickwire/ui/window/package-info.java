/** The frame around the panels: docks, the tabs of the centre, and the status bar. */
@NullMarked
package dev.tickwire.ui.window;

import org.jspecify.annotations.NullMarked;
