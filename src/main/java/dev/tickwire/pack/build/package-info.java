/** What runs inside TeaVM while it compiles the pack. */
@NullMarked
package dev.tickwire.pack.build;

import org.jspecify.annotations.NullMarked;
