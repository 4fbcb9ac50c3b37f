/**
 * Edits of one blueprint and its layout. A {@link dev.tickwire.edit.graph.Graph} is the blueprint as the canvas shows
 * it; each maker of edits takes one, to know the blueprint and the catalog, and its edit works on whichever document it
 * is later given.
 */
@NullMarked
package dev.tickwire.edit.graph;

import org.jspecify.annotations.NullMarked;
