/**
 * What node types and entity classes are. A node type is one definition, from which the palette, the forms, the checks,
 * the reference and the run all derive.
 */
@NullMarked
package dev.tickwire.runtime.types;

import org.jspecify.annotations.NullMarked;
