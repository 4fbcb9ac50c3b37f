/**
 * The graph editor. {@code geometry} says where things are, {@code paint} how they look, {@code tiles} caches the picture,
 * {@code state} is the view model, {@code gesture} and {@code command} take the mouse and the keyboard, {@code popup}
 * opens what they ask for, and this package puts them on screen.
 */
@NullMarked
package dev.tickwire.ui.canvas;

import org.jspecify.annotations.NullMarked;
