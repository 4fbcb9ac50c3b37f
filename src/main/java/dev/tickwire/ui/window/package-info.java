/** The application and its windows, which put the panels together: menus, docks, tabs and the status bar. */
@NullMarked
package dev.tickwire.ui.window;

import org.jspecify.annotations.NullMarked;
