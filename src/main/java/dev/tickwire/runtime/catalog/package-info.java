/** Every node type and entity class that a level can use: the library's, the engine's and those that the game declares. Also the physical world that it runs in. */
@NullMarked
package dev.tickwire.runtime.catalog;

import org.jspecify.annotations.NullMarked;
