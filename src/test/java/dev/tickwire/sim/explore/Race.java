package dev.tickwire.sim.explore;

import dev.tickwire.runtime.plan.Program;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.sim.Simulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Times the search, and random play from the start, on their way to a goal.  Both use all cores. */
public final class Race {
    private static final int LIVES_A_ROUND = 16;
    private static final int LONGEST_LIFE = 3_600;

    /** A time is that of the limit if it did not get there. */
    public record Result(boolean reached, double seconds, long ticks, double secondsToAllTriggers) {}

    private Race() {}

    private static Expedition expedition(Program program, String goal, int seed, int seconds) {
        return new Expedition(
                program,
                goal,
                seed,
                new Budget(null, Duration.ofSeconds(seconds)),
                Runtime.getRuntime().availableProcessors());
    }

    public static Result search(Program program, String goal, int seed, int seconds) {
        try (Expedition expedition = expedition(program, goal, seed, seconds)) {
            Search search = new Search(expedition, expedition.start);
            long triggers = expedition.terrains.of(program).landmarks.stream()
                    .filter(each -> each.kind() == BodyKind.TRIGGER)
                    .count();
            double toGoal = 0;
            double toTriggers = 0;
            while (expedition.budget.spent() < 1
                    && (!search.hasReachedGoal() || expedition.discoveries.triggers.size() < triggers)) {
                boolean seeksGoal = !search.hasReachedGoal();
                boolean seeksTriggers = expedition.discoveries.triggers.size() < triggers;
                search.round();
                toGoal = seeksGoal ? expedition.budget.spent() * seconds : toGoal;
                toTriggers = seeksTriggers ? expedition.budget.spent() * seconds : toTriggers;
            }
            return new Result(search.hasReachedGoal(), toGoal, search.ticksToGoal(), toTriggers);
        }
    }

    /**
     * A life ends with a fall, or after a minute.
     *
     * @param likeAPlayer whether it chooses its moves as the search does, or holds any keys for any time
     */
    public static Result randomPlay(Program program, String goal, int seed, int seconds, boolean likeAPlayer) {
        try (Expedition expedition = expedition(program, goal, seed, seconds)) {
            boolean reached = false;
            while (!reached && expedition.budget.spent() < 1) {
                List<Function<Simulation, Trip>> lives = new ArrayList<>();
                for (int i = 0; i < LIVES_A_ROUND; i++) {
                    Whims whims = new Whims(expedition.random.nextLong(), 0.02);
                    Random random = new Random(expedition.random.nextLong());
                    Consumer<Trip> player = likeAPlayer
                            ? trip -> whims.wander(trip, expedition.budget, arrival -> false)
                            : trip -> trip.play(anyKeys(random), () -> false);
                    lives.add(simulation -> live(expedition, simulation, player));
                }
                for (Trip life : expedition.crew.run(lives)) {
                    expedition.budget.spend(life.pilot.ticks());
                    expedition.discoveries.takeIn(life);
                    reached |= life.latest().situation.pastGoal();
                }
            }
            return new Result(reached, expedition.budget.spent() * seconds, expedition.budget.ticks(), 0);
        }
    }

    private static Hold anyKeys(Random random) {
        List<String> keys = Stream.of("W", "A", "S", "D", "Space", "ShiftLeft")
                .filter(key -> random.nextBoolean())
                .toList();
        return new Hold(keys, (double) random.nextInt(360), 1 + random.nextInt(60));
    }

    private static Trip live(Expedition expedition, Simulation simulation, Consumer<Trip> player) {
        simulation.restore(expedition.checkpoints.before(expedition.start).scene());
        Trip trip = new Trip(expedition, simulation, expedition.start);
        while (!trip.isOver()
                && !trip.latest().situation.pastGoal()
                && trip.pilot.ticks() < LONGEST_LIFE
                && !expedition.budget.isOutOfTime()) {
            player.accept(trip);
        }
        return trip;
    }
}
