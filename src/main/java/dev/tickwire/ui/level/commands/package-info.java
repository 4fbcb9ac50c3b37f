/** Adding, binding, ordering, renaming and deleting the parts of a level. */
@NullMarked
package dev.tickwire.ui.level.commands;

import org.jspecify.annotations.NullMarked;
