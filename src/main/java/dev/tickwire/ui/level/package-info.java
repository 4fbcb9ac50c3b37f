/** The level's tree, the details of its entities, templates and blueprints, and the dialogs that bind and declare. */
@NullMarked
package dev.tickwire.ui.level;

import org.jspecify.annotations.NullMarked;
