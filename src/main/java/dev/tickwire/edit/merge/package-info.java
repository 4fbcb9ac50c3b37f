/** Merges two versions of a file by meaning, and keeps the conflicts that are left until the user has chosen. {@code MergeRule} knows the formats, and {@code Merger} does the work. */
@NullMarked
package dev.tickwire.edit.merge;

import org.jspecify.annotations.NullMarked;
