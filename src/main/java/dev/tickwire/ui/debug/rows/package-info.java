/** What the debugger's panels show their rows with. */
@NullMarked
package dev.tickwire.ui.debug.rows;

import org.jspecify.annotations.NullMarked;
