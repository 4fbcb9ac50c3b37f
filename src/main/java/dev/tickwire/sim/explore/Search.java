package dev.tickwire.sim.explore;

import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Go-Explore from one arrival on. It keeps several archives, so that countless states of the logic cannot crowd out new ground. */
final class Search {
    /** Rounds start small, as each trip then gains most from knowing what the last have found. */
    private static final int FEWEST_TRIPS = 6;

    private static final int MOST_TRIPS = 48;
    /** Waiting costs many ticks, and there is plenty else to try at first. */
    private static final int ROUNDS_WITHOUT_WAITING = 10;

    private static final int TICKS_A_CELL = 60;
    private static final int LONGEST_WAIT = 36_000;

    private record Played(SavedScene start, Trip trip, int ticksToReturn) {}

    private final Expedition expedition;
    /** One from a later arrival than the start asks whether the goal can be reached from there, so it may not restart. */
    private final boolean isProbe;

    private final Archive ground = new Archive(arrival -> arrival.situation.settled() ? arrival.spot() : null);
    private final Archive air = new Archive(arrival -> arrival.situation.settled() ? null : arrival.spot());
    /** It follows those who have done most, as it takes three keys to open some doors. */
    private final Archive progress =
            inEachPlace(arrival -> arrival.facts().all().size());

    private final Archive logic = inEachPlace(arrival -> arrival.facts().fingerprint());
    /** For what happens only a long time after something was done. */
    private final Archive time =
            new Archive(arrival -> List.of(arrival.situation.feat().subject(), waited(arrival)), Search::waited);

    private final List<Archive> turns =
            List.of(ground, progress, logic, ground, air, progress, ground, logic, ground, progress, logic, time);

    private int rounds;
    private int trips;
    private long ticks;
    private long ticksAtNews;
    private long ticksAtNewCell;
    private long ticksToGoal;
    private boolean couldStartOver;

    Search(Expedition expedition, Arrival start) {
        this.expedition = expedition;
        isProbe = start.before != null;
        ticksToGoal = start.situation.pastGoal() ? 0 : -1;
        add(start);
    }

    private static Archive inEachPlace(Function<Arrival, Object> aspect) {
        return new Archive(
                arrival -> arrival.situation.settled() ? List.of(arrival.spot(), aspect.apply(arrival)) : null);
    }

    private static int waited(Arrival arrival) {
        return Math.min(arrival.tick - arrival.situation.feat().tick(), LONGEST_WAIT) / TICKS_A_CELL;
    }

    /** How many ticks it has run. */
    long ticks() {
        return ticks;
    }

    boolean hasReachedGoal() {
        return ticksToGoal >= 0;
    }

    long ticksToGoal() {
        return ticksToGoal;
    }

    /**
     * Whether it has found nothing for a long time, and for as long as it took to find the rest.
     *
     * @param combinations whether known facts in a new combination, or at another place, count as a find
     */
    boolean hasRunDry(long patience, boolean combinations) {
        long last = combinations ? Math.max(ticksAtNews, ticksAtNewCell) : ticksAtNews;
        return ticks - last > Math.max(patience, last);
    }

    boolean couldStartOver() {
        return couldStartOver;
    }

    /** The earliest arrival at each place where the Player has stood. */
    Stream<Arrival> footholds() {
        return ground.arrivals().filter(arrival -> !arrival.situation.pastGoal());
    }

    void round() {
        List<Arrival> chosen = new ArrayList<>();
        List<Function<Simulation, Played>> jobs = new ArrayList<>();
        for (int left = Math.min(FEWEST_TRIPS + rounds++, MOST_TRIPS); left > 0; left--) {
            Archive turn = turns.get(trips++ % turns.size());
            Arrival from = Stream.of(turn, ground, air)
                    .flatMap(archive -> Stream.ofNullable(archive.choose()))
                    .findFirst()
                    .orElseThrow();
            SavedArrivals.Start checkpoint = expedition.checkpoints.before(from);
            Whims whims = new Whims(
                    expedition.random.nextLong(),
                    rounds < ROUNDS_WITHOUT_WAITING ? 0 : turn.equals(time) ? 0.5 : 0.015);
            chosen.add(from);
            jobs.add(simulation -> play(simulation, checkpoint, from, whims));
        }
        List<Played> results = expedition.crew.run(jobs);
        for (int i = 0; i < results.size(); i++) {
            expedition.checkpoints.keep(chosen.get(i), results.get(i).start());
            takeIn(results.get(i));
        }
    }

    private Played play(Simulation simulation, SavedArrivals.Start checkpoint, Arrival from, Whims whims) {
        Pilot pilot = new Pilot(
                simulation, expedition.terrains, checkpoint.arrival().hold.keys());
        pilot.restore(checkpoint.scene());
        from.holdsSince(checkpoint.arrival()).forEach(pilot::replay);
        SavedScene scene = pilot.ticks() == 0 ? checkpoint.scene() : simulation.save();
        Trip trip = new Trip(expedition, simulation, from);
        if (isProbe) {
            trip.forbidStartingOver();
        }
        whims.wander(trip, expedition.budget, arrival -> progress.lacks(arrival) || air.lacks(arrival));
        return new Played(scene, trip, pilot.ticks());
    }

    private void takeIn(Played played) {
        Trip trip = played.trip();
        // A trip that is over at once still counts, so that a budget in ticks always ends.
        int spent = Math.max(1, played.ticksToReturn() + trip.pilot.ticks());
        ticks += spent;
        expedition.budget.spend(spent);
        if (expedition.takeIn(trip)) {
            ticksAtNews = ticks;
        }
        for (Trip.Leg leg : trip.legs) {
            couldStartOver |= leg.seen().restartedByKey;
            if (leg.arrival().situation.pastGoal() && !hasReachedGoal()) {
                ticksToGoal = ticks;
            }
            if (!trip.isOver() || !leg.arrival().equals(trip.latest())) {
                add(leg.arrival());
            }
        }
    }

    private void add(Arrival arrival) {
        air.add(arrival);
        if (ground.add(arrival)) {
            ticksAtNews = ticks;
        }
        if (arrival.situation.pastGoal()) {
            return;
        }
        time.add(arrival);
        boolean further = progress.add(arrival);
        if (logic.add(arrival) || further) {
            ticksAtNewCell = ticks;
        }
    }
}
