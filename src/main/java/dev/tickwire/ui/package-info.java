/**
 * What the panels of a window share; each panel is a sub-package. {@link dev.tickwire.ui.Editing} has the document,
 * {@link dev.tickwire.ui.Navigation} the selection, and {@link dev.tickwire.ui.Shell} the window around them.
 * {@link dev.tickwire.ui.Action} lists all that a user can ask for.
 */
@NullMarked
package dev.tickwire.ui;

import org.jspecify.annotations.NullMarked;
