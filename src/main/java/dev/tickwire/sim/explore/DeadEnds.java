package dev.tickwire.sim.explore;

import dev.tickwire.model.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for states from which the goal is no longer found. Its suspects are the first moment of each fact, and the places that
 * nothing has led out of. Each gets a search of its own, several times as long as the one that found the goal.
 */
final class DeadEnds {
    private static final int TIMES_AS_LONG = 6;
    private static final int LEAST_TICKS = 120_000;
    private static final int PATIENCE = 60_000;
    private static final int MOST = 10;
    private static final int MOST_FACTS_TOLD = 3;

    /**
     * @param causes what holds there, and has held on no way to the goal
     * @param reach where the Player could still go
     */
    record DeadEnd(
            Arrival arrival, List<Map.Entry<String, String>> causes, Set<Spot> reach, long ticks, boolean canRestart) {
        /** The Player is gone and a key starts again, which is as its designer meant it. */
        boolean isGameOver() {
            return canRestart && !arrival.situation.hasPlayer();
        }

        boolean explains(Arrival other) {
            return other.wayBack().anyMatch(arrival::equals)
                    || (reach.contains(other.spot())
                            && other.facts().all().entrySet().containsAll(causes)
                            && (!causes.isEmpty()
                                    || other.facts()
                                            .all()
                                            .entrySet()
                                            .containsAll(arrival.facts().all().entrySet())));
        }
    }

    final List<DeadEnd> found = new ArrayList<>();

    private final Expedition expedition;
    private final Search whole;
    private final List<Arrival> firsts;
    private final Set<Arrival> tested = new HashSet<>();

    /** @param whole the search that has reached the goal */
    DeadEnds(Expedition expedition, Search whole) {
        this.expedition = expedition;
        this.whole = whole;
        firsts = expedition.prospects.firsts().distinct().toList();
    }

    int tested() {
        return tested.size();
    }

    /** Those that are still to be tested, the likeliest first. */
    List<Arrival> suspects() {
        Prospects prospects = expedition.prospects;
        Set<Spot> hopeful = prospects.hopefulSpots();
        Map<Boolean, List<Arrival>> byDoubt = Stream.concat(
                        firsts.stream(), whole.footholds().filter(arrival -> !hopeful.contains(arrival.spot())))
                .filter(arrival -> !arrival.leadsToGoal && !tested.contains(arrival))
                .filter(arrival -> found.stream().noneMatch(known -> known.explains(arrival)))
                .distinct()
                .sorted(Comparator.comparingInt(arrival -> arrival.tick))
                .collect(Collectors.partitioningBy(arrival -> !hopeful.contains(arrival.spot())
                        || !prospects.doubtfulFacts(arrival).isEmpty()));
        return Stream.of(true, false)
                .flatMap(doubtful -> byDoubt.getOrDefault(doubtful, List.of()).stream())
                .toList();
    }

    /** @param mayGoOn is asked before each round; a suspect whose search it cuts short stays untested */
    void testWhile(BooleanSupplier mayGoOn) {
        long allowance = Math.max(LEAST_TICKS, TIMES_AS_LONG * whole.ticksToGoal());
        for (List<Arrival> left = suspects(); !left.isEmpty() && found.size() < MOST; left = suspects()) {
            Arrival suspect = left.get(0);
            Search search = new Search(expedition, suspect);
            while (!search.hasReachedGoal()
                    && search.ticks() < allowance
                    && !search.hasRunDry(Math.max(PATIENCE, whole.ticksToGoal()), true)) {
                if (!mayGoOn.getAsBoolean()) {
                    return;
                }
                search.round();
            }
            tested.add(suspect);
            if (!search.hasReachedGoal()) {
                Set<Spot> reach = search.footholds().map(Arrival::spot).collect(Collectors.toSet());
                found.add(new DeadEnd(
                        suspect,
                        expedition.prospects.doubtfulFacts(suspect),
                        reach,
                        search.ticks(),
                        search.couldStartOver()));
            }
        }
    }

    String describe(DeadEnd end) {
        // That a node has run says least to a reader.
        List<String> causes = end.causes().stream()
                .sorted(Comparator.comparing((Map.Entry<String, String> fact) ->
                                !fact.getValue().startsWith("is "))
                        .thenComparing(Map.Entry::getKey))
                .map(fact -> fact.getKey() + " " + fact.getValue())
                .toList();
        Terrain terrain = expedition.terrains.at(end.arrival().spot());
        String place = Optional.ofNullable(end.arrival().situation.footing())
                .flatMap(terrain::solidNear)
                .map(" at "::concat)
                .orElse(" where this run leaves it");
        String state = causes.isEmpty() ? "the Player is" + place : Phrases.list(causes, MOST_FACTS_TOLD);
        return String.format(
                Locale.ROOT,
                "Once %s, the goal was not found in %,d more ticks%s",
                state,
                end.ticks(),
                end.canRestart() ? " without a restart" : "");
    }
}
