/** The lists of what is wrong with a document, and of what has changed since it was saved. */
@NullMarked
package dev.tickwire.ui.problems;

import org.jspecify.annotations.NullMarked;
