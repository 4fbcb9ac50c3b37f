package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keys that are down, and what they mean to the engine's controller of a Player. */
public record Controls(Set<String> held) {
    public static final Controls NONE = new Controls(Set.of());

    public static final String JUMP = "Space";
    public static final String RUN = "ShiftLeft";
    public static final String CROUCH = "ControlLeft";

    public static final List<String> KEYS =
            List.of("W", "A", "S", "D", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", JUMP, RUN, CROUCH);

    /** @param key in its canonical spelling */
    Controls with(String key, boolean down) {
        Set<String> keys = new HashSet<>(held);
        keys.remove(key);
        if (down) {
            keys.add(key);
        }
        return new Controls(Set.copyOf(keys));
    }

    boolean isDown(String key) {
        return held.contains(key);
    }

    /** To the right as x, and forward as y. Opposite keys cancel. */
    Vec direction() {
        return new Vec(
                amount("D", "ArrowRight") - amount("A", "ArrowLeft"),
                amount("W", "ArrowUp") - amount("S", "ArrowDown"),
                0);
    }

    private int amount(String letter, String arrow) {
        return isDown(letter) || isDown(arrow) ? 1 : 0;
    }
}
