package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import java.util.ArrayList;
import java.util.List;

/** The parts of the canvas that must be painted again. */
public final class Damage {
    /** With more areas than this, finding the tiles that they touch costs more than it saves. */
    private static final int MOST_AREAS = 2000;

    private final List<Box> areas = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean everything;

    /** Runs when something is damaged while all was well. */
    public void onFirst(Runnable listener) {
        listeners.add(listener);
    }

    public void add(Box area) {
        if (areas.size() == MOST_AREAS) {
            addAll();
        } else if (!everything) {
            announce();
            areas.add(area);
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
        return !everything && areas.isEmpty();
    }

    /** Whether what is painted in an area may have changed. */
    public boolean affects(Box area) {
        return everything || areas.stream().anyMatch(GraphPainter.reachOf(area)::intersects);
    }

    public void clear() {
        areas.clear();
        everything = false;
    }
}
