/** Changes to a level's structure that keep its behaviour, and are refused with the reason where they cannot. */
@NullMarked
package dev.tickwire.edit.refactor;

import org.jspecify.annotations.NullMarked;
