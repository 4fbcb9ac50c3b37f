package dev.tickwire.sim.explore;

import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a run shorter and plainer for as long as it still shows what it is to show. */
final class Shortener {
    private static final int TRIALS_A_ROUND = 8;

    /** What a run must show. */
    sealed interface Aim {
        /** The sighting with that key, with which it then ends. */
        record Sees(String key) implements Aim {}

        /** That it ends in the same place and state of the logic as that arrival. */
        record EndsLike(Arrival arrival) implements Aim {}
    }

    private record Trial(@Nullable Arrival shown, int ticks) {}

    private final Expedition expedition;
    private final Aim aim;
    private final BooleanSupplier mayGoOn;
    private List<Hold> best;

    private Shortener(Expedition expedition, Aim aim, List<Hold> holds, BooleanSupplier mayGoOn) {
        this.expedition = expedition;
        this.aim = aim;
        this.mayGoOn = mayGoOn;
        best = holds;
    }

    /** It leaves out ever smaller stretches of holds, and then single keys. */
    static List<Hold> shorten(Expedition expedition, Arrival end, Aim aim, BooleanSupplier mayGoOn) {
        Shortener shortener = new Shortener(expedition, aim, end.holdsSince(expedition.start), mayGoOn);
        int before;
        do {
            before = length(shortener.best);
            for (int size = Integer.highestOneBit(shortener.best.size()); size > 0; size /= 2) {
                int stretch = size;
                shortener.tryEverywhere(
                        Math.max(1, size / 2),
                        (holds, at) -> holds.subList(at, Math.min(at + stretch, holds.size()))
                                .clear());
            }
            shortener.tryEverywhere(
                    1,
                    (holds, at) ->
                            holds.set(at, holds.get(at).lasting((holds.get(at).ticks() + 1) / 2)));
        } while (length(shortener.best) < 0.9 * before);
        shortener.tryEverywhere(1, Shortener::keepKeysOfTheHoldBefore);
        return shortener.best;
    }

    private static void keepKeysOfTheHoldBefore(List<Hold> holds, int at) {
        holds.set(
                at,
                new Hold(
                        at == 0 ? List.of() : holds.get(at - 1).keys(),
                        null,
                        holds.get(at).ticks()));
    }

    private static int length(List<Hold> holds) {
        return holds.stream().mapToInt(Hold::ticks).sum();
    }

    /** Makes a change at every {@code stride}-th hold in turn, from the last, and keeps it where the run still shows its aim. */
    private void tryEverywhere(int stride, BiConsumer<List<Hold>, Integer> change) {
        for (int next = best.size() - 1; next >= 0 && mayGoOn.getAsBoolean(); ) {
            List<Function<Simulation, Trial>> jobs = new ArrayList<>();
            for (int at = next; at >= 0 && jobs.size() < TRIALS_A_ROUND; at -= stride) {
                List<Hold> holds = new ArrayList<>(best);
                change.accept(holds, at);
                jobs.add(
                        holds.equals(best)
                                ? simulation -> new Trial(null, 0)
                                : simulation -> attempt(simulation, holds));
            }
            List<Trial> trials = expedition.crew.run(jobs);
            trials.forEach(trial -> expedition.budget.spend(trial.ticks()));
            for (Trial trial : trials) {
                next -= stride;
                if (trial.shown() != null) {
                    best = trial.shown().holdsSince(expedition.start);
                    next = Math.min(next, best.size() - 1);
                    break;
                }
            }
        }
    }

    private Trial attempt(Simulation simulation, List<Hold> holds) {
        Trip trip = replay(expedition, simulation, holds, aim, expedition.budget::isOutOfTime);
        Arrival end = trip.latest();
        boolean shown = aim instanceof Aim.EndsLike like
                ? !trip.isOver()
                        && end.situation.settled()
                        && end.spot().equals(like.arrival().spot())
                        && end.facts().fingerprint() == like.arrival().facts().fingerprint()
                : aim instanceof Aim.Sees sees && trip.lastSighting(sees.key()) != null;
        return new Trial(shown ? end : null, trip.pilot.ticks());
    }

    /** Plays holds from the start, up to the tick of the sighting that is aimed at. */
    static Trip replay(
            Expedition expedition, Simulation simulation, List<Hold> holds, Aim aim, BooleanSupplier givesUp) {
        simulation.restore(expedition.checkpoints.before(expedition.start).scene());
        Trip trip = new Trip(expedition, simulation, expedition.start);
        String key = aim instanceof Aim.Sees sees ? sees.key() : "";
        for (Hold hold : holds) {
            if (trip.isOver() || trip.lastSighting(key) != null || givesUp.getAsBoolean()) {
                break;
            }
            trip.play(hold, () -> trip.sees(key));
        }
        return trip;
    }
}
