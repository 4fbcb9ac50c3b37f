package dev.tickwire.sim.explore;

import dev.tickwire.runtime.plan.Program;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The terrain of each level that play has come to. Any thread may ask. */
final class Terrains {
    private final Map<String, Terrain> byLevel = new ConcurrentHashMap<>();

    Terrain of(Program program) {
        return byLevel.computeIfAbsent(program.level(), level -> new Terrain(program));
    }

    Terrain at(Spot spot) {
        return Objects.requireNonNull(byLevel.get(spot.level()));
    }
}
