package dev.tickwire.sim.explore;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Simulation;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What all searches of one exploration share. */
final class Expedition implements AutoCloseable {
    final Program program;
    final @Nullable String goal;
    /** That of the goal's sighting. */
    final String goalKey;

    final int seed;
    final Budget budget;
    final Random random;
    final Crew crew;
    final Terrains terrains = new Terrains();
    final Gauge gauge = new Gauge();
    final Discoveries discoveries = new Discoveries();
    final Prospects prospects = new Prospects();
    final Arrival start;
    final SavedArrivals checkpoints;
    /** Whether tick 0 left nothing to play. */
    final boolean endsAtOnce;

    Expedition(Program program, @Nullable String goal, int seed, Budget budget, int threads) {
        this.program = program;
        this.goal = goal;
        this.seed = seed;
        this.budget = budget;
        goalKey = new Sighting(Finding.Kind.GOAL, String.valueOf(goal), "").key();
        random = new Random(seed);
        Simulation first = newSimulation();
        Trip loading = new Trip(this, first, null);
        start = loading.load();
        endsAtOnce = loading.isOver();
        checkpoints = new SavedArrivals(new SavedArrivals.Start(start, first.save()));
        takeIn(loading);
        crew = new Crew(threads, this::newSimulation);
    }

    Simulation newSimulation() {
        return new Simulation(program, seed, true);
    }

    /** @return whether the trip has shown something that no other had */
    boolean takeIn(Trip trip) {
        trip.restless.forEach(gauge::ignoreValuesOf);
        boolean news = discoveries.takeIn(trip);
        for (Trip.Leg leg : trip.legs) {
            prospects.takeIn(leg.arrival());
            for (Map.Entry<String, @Nullable String> change : leg.seen().changes.entrySet()) {
                news |= change.getValue() != null && gauge.learn(change.getKey(), change.getValue());
            }
        }
        return news;
    }

    @Override
    public void close() {
        crew.close();
    }
}
