/** Searching a level, listing the uses of a name, and renaming it everywhere. */
@NullMarked
package dev.tickwire.ui.find;

import org.jspecify.annotations.NullMarked;
