/**
 * The names in a document: events, variables, locals, entities, tags, classes, templates and blueprints. One walk over
 * the JSON both finds and rewrites them, so whatever can be found is also renamed.
 */
@NullMarked
package dev.tickwire.edit.names;

import org.jspecify.annotations.NullMarked;
