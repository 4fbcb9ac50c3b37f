package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.ui.canvas.geometry.Patch;
import java.util.ArrayList;
import java.util.List;

/** The parts of the canvas that must be painted again. */
public final class Damage {
    /** With more patches than this, finding the tiles that they touch costs more than it saves. */
    private static final int MOST_PATCHES = 2000;

    private final List<Patch> patches = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean everything;

    /** Runs when something is damaged while all was well. */
    public void onFirst(Runnable listener) {
        listeners.add(listener);
    }

    public void add(Patch patch) {
        if (patches.size() == MOST_PATCHES) {
            addAll();
        } else if (!everything) {
            announce();
            patches.add(patch);
        }
    }

    public void addAll() {
        announce();
        everything = true;
    }

    private void announce() {
        if (isEmpty()) {
            listeners.forEach(Runnable::run);
        }
    }

    public boolean isEmpty() {
        return !everything && patches.isEmpty();
    }

    /** Whether what is painted in an area may have changed. */
    public boolean affects(Box area) {
        Box reach = GraphPainter.reachOf(area);
        return everything || patches.stream().anyMatch(patch -> patch.meets(reach));
    }

    public void clear() {
        patches.clear();
        everything = false;
    }
}
