/** Edits of a level's entities, templates, bindings, blueprints and variables, and drafts for the game's declarations. */
@NullMarked
package dev.tickwire.edit.level;

import org.jspecify.annotations.NullMarked;
