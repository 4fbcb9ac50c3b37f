/** The node types. Each is one definition; a file holds those of one category, and {@code Library} lists the files. */
@NullMarked
package dev.tickwire.runtime.nodes;

import org.jspecify.annotations.NullMarked;
