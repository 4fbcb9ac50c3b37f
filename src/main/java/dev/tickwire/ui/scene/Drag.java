package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;

/** A drag with the primary button. It previews, and then commits once or is cancelled. Points are in canvas units. */
interface Drag {
    /** @param straight whether to keep to one axis */
    void moveTo(Point point, boolean straight);

    void commit();

    /** Removes the preview; it also follows {@link #commit}. */
    void end();
}
