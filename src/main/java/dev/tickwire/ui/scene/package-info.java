/** The scene view: a level's shapes drawn flat, to select and move entities, and to play the level while it runs. */
@NullMarked
package dev.tickwire.ui.scene;

import org.jspecify.annotations.NullMarked;
