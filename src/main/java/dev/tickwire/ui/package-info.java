/**
 * What the panels of a window share; each panel is a sub-package. A {@link dev.tickwire.ui.Session} is the state of the
 * window's document, and {@link dev.tickwire.ui.Action} lists all that a user can ask for.
 */
@NullMarked
package dev.tickwire.ui;

import org.jspecify.annotations.NullMarked;
