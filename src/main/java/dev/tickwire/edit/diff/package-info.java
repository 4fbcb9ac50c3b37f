/**
 * What changed between two versions of a file, in words and as marks for the canvas. Formatting never counts, and the
 * order of keys only where the run depends on it.
 */
@NullMarked
package dev.tickwire.edit.diff;

import org.jspecify.annotations.NullMarked;
