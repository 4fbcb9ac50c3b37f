/** The geometry of entities: the engine's shapes, read from a level and broken into parts that can be tested and drawn. */
@NullMarked
package dev.tickwire.model.shape;

import org.jspecify.annotations.NullMarked;
