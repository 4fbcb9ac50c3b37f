package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import javafx.scene.input.MouseEvent;

/** A drag in the scene. It previews, and then commits once or is cancelled. */
interface Drag {
    /**
     * @param point in canvas units
     * @param event for the keys that are held: Shift to keep to one axis or to the proportions, and the shortcut key to
     *     turn snapping round
     */
    void moveTo(Point point, MouseEvent event);

    default void commit() {}
}
