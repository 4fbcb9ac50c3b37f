package dev.tickwire.sim.explore;

import dev.tickwire.sim.SavedScene;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The saved scenes of the arrivals that were set out from last. Any other arrival is played again from one on the way there. */
final class SavedArrivals {
    private static final long MOST_BYTES = 96L << 20;
    /** About what an entity adds to a saved scene. */
    private static final int BYTES_AN_ENTITY = 400;

    /** The nearest checkpoint on the way to an arrival. */
    record Start(Arrival arrival, SavedScene scene) {}

    private final Start first;
    private final Map<Arrival, SavedScene> recent = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    SavedArrivals(Start first) {
        this.first = first;
    }

    Start before(Arrival target) {
        return target.wayBack()
                .filter(recent::containsKey)
                .findFirst()
                .map(arrival -> new Start(arrival, Objects.requireNonNull(recent.get(arrival))))
                .orElse(first);
    }

    void keep(Arrival arrival, SavedScene scene) {
        if (recent.putIfAbsent(arrival, scene) == null) {
            bytes += bytesOf(scene);
        }
        for (Iterator<SavedScene> oldest = recent.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
            bytes -= bytesOf(oldest.next());
        }
    }

    private static long bytesOf(SavedScene scene) {
        return BYTES_AN_ENTITY * (10L + scene.run().entities().size());
    }
}
