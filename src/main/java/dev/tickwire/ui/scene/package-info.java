/** The scene view: a level's shapes drawn flat or in perspective, to select, move, resize and rotate entities, and to play the level while it runs. */
@NullMarked
package dev.tickwire.ui.scene;

import org.jspecify.annotations.NullMarked;
