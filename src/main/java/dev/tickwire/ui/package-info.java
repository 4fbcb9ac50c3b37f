/**
 * The application: one window per document. A {@link dev.tickwire.ui.Session} is that document's state, shared by the
 * panels in the sub-packages, and {@link dev.tickwire.ui.Action} lists all that a user can ask for.
 */
@NullMarked
package dev.tickwire.ui;

import org.jspecify.annotations.NullMarked;
