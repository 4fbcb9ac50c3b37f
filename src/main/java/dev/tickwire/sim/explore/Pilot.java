package dev.tickwire.sim.explore;

import dev.tickwire.runtime.Screen;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays holds on a simulation, as the steps that a scenario would have. */
final class Pilot {
    private final Simulation simulation;
    private final Terrains terrains;
    private final Map<Integer, List<Step>> steps = new HashMap<>();
    private List<String> held;
    private @Nullable Body hero;
    private int ticks;

    /** @param held the keys that are down in the simulation */
    Pilot(Simulation simulation, Terrains terrains, List<String> held) {
        this.simulation = simulation;
        this.terrains = terrains;
        this.held = held;
    }

    Terrain terrain() {
        return terrains.of(simulation.program());
    }

    /** The Player that the keys steer, or else the entity that listens to them; null while there is neither in the world. */
    @Nullable
    Body hero() {
        if (hero == null || hero.entity().isDisposed()) {
            List<Body> living = simulation.world().bodies().stream()
                    .filter(body -> !body.entity().isDisposed())
                    .toList();
            String listener = terrain().listener;
            hero = Stream.concat(
                            living.stream().filter(Pilot::isPlayer),
                            living.stream().filter(body -> body.entity().name().equals(listener)))
                    .findFirst()
                    .orElse(null);
        }
        return hero != null && hero.entity().isInWorld() ? hero : null;
    }

    static boolean isPlayer(@Nullable Body body) {
        return body != null && body.entity().plan().type().has(ClassTrait.STEERED);
    }

    /** Whether there is a Player that falls, and it is off the ground. */
    boolean isInTheAir() {
        Body body = hero();
        return body != null
                && isPlayer(body)
                && !simulation.world().isGrounded(body.entity())
                && terrain().down.length() > 0;
    }

    Screen.Question question() {
        return simulation.run().screen().question();
    }

    /** Runs the first tick of a hold. */
    void begin(Hold hold, Tracer tracer) {
        List<Step> now = new ArrayList<>();
        Body body = hero();
        if (hold.heading() != null
                && body != null
                && isPlayer(body)
                && terrain().program.threeD()) {
            now.add(new Step.Turn(body.entity().name(), hold.heading()));
        }
        held.stream()
                .filter(key -> !hold.keys().contains(key))
                .map(Step.Release::new)
                .forEach(now::add);
        hold.keys().stream()
                .filter(key -> !held.contains(key))
                .map(Step.Press::new)
                .forEach(now::add);
        held = hold.keys();
        steps.put(simulation.lastTick() + 1, now);
        tick(now, tracer);
    }

    /** Plays a whole hold with nobody watching. */
    void replay(Hold hold) {
        begin(hold, Tracer.NONE);
        for (int tick = 1; tick < hold.ticks(); tick++) {
            goOn(Tracer.NONE);
        }
    }

    void goOn(Tracer tracer) {
        tick(List.of(), tracer);
    }

    private void tick(List<Step> now, Tracer tracer) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        simulation.tick(now, tracer);
        ticks++;
    }

    /** Goes back to a checkpoint, which may make its entities anew. */
    void restore(SavedScene saved) {
        simulation.restore(saved);
        hero = null;
    }

    /** How many ticks it has run. */
    int ticks() {
        return ticks;
    }

    Map<Integer, List<Step>> steps() {
        return steps;
    }
}
