package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import java.util.Collection;
import java.util.List;

/** Finds things by their place. */
interface Index<T> {
    void add(T thing);

    /** Removes these very objects, all at once because that is linear however crowded their place is. */
    void removeAll(Collection<T> things);

    /** Everything that meets an area, in a fresh list. */
    List<T> meeting(Box area);

    /** The part of the canvas that a thing takes. */
    Patch patchOf(T thing);
}
