/** Draws shapes in perspective into pixels, with a depth buffer and without a GPU. It knows nothing of entities or of JavaFX. */
@NullMarked
package dev.tickwire.ui.scene.perspective;

import org.jspecify.annotations.NullMarked;
