/** Edits that take blueprints, templates and entities from one file to another. */
@NullMarked
package dev.tickwire.edit.project;

import org.jspecify.annotations.NullMarked;
