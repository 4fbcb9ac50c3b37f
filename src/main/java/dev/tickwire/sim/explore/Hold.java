package dev.tickwire.sim.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keys that are held for a while. All others are up.
 *
 * @param heading where a 3D Player turns first, in degrees; null to stay as it is
 */
record Hold(List<String> keys, @Nullable Double heading, int ticks) {
    static final Hold NONE = new Hold(List.of(), null, 0);

    Hold lasting(int length) {
        return new Hold(keys, heading, length);
    }
}
