/** Finds positions for nodes and terminals, so that the flow reads from left to right. */
@NullMarked
package dev.tickwire.edit.arrange;

import org.jspecify.annotations.NullMarked;
