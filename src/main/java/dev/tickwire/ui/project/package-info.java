/** A project in the window: making one, the list of its files, the commands that change that list, and its page of game variables. */
@NullMarked
package dev.tickwire.ui.project;

import org.jspecify.annotations.NullMarked;
