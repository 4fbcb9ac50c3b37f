/** The forms for a level, its entities, templates and blueprints, and for declaring the game's types. */
@NullMarked
package dev.tickwire.ui.level.pages;

import org.jspecify.annotations.NullMarked;
