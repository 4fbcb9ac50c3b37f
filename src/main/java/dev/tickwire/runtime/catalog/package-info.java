/** Every node type and entity class that a level can use: the library's, the engine's and those that the game declares. */
@NullMarked
package dev.tickwire.runtime.catalog;

import org.jspecify.annotations.NullMarked;
