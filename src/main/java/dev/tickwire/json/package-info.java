/** The model to and from JSON text: as strict as the game's {@code JSON.parse}, and able to keep a file's own formatting. */
@NullMarked
package dev.tickwire.json;

import org.jspecify.annotations.NullMarked;
