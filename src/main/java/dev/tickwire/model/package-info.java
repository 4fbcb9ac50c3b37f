/**
 * Immutable values, and levels and blueprints as typed views of the engine's own JSON.
 *
 * <p>A view holds nothing but its JSON object, and each {@code with} method shares whatever it leaves alone. So unknown
 * keys and their order survive every edit, and identity tells cheaply what an edit did not touch. Views never throw on
 * JSON of the wrong shape: they read it as absent, and the checks report it.
 */
@NullMarked
package dev.tickwire.model;

import org.jspecify.annotations.NullMarked;
