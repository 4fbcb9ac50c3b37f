package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;

/** A drag in the scene. It previews, and then commits once or is cancelled. Points are in canvas units. */
interface Drag {
    /** @param straight whether to keep to one axis */
    void moveTo(Point point, boolean straight);

    default void commit() {}
}
