/** What nodes and entity classes declare about themselves: pins, settings, hooks and traits. Nothing here runs. */
@NullMarked
package dev.tickwire.runtime.types;

import org.jspecify.annotations.NullMarked;
