package dev.tickwire.sim.explore;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What is known of where things lead: which places and facts lie on a way to the goal, and where each fact first held. */
final class Prospects {
    private static final int MOST_STEPS = 200_000;

    private final SetMultimap<Spot, Spot> reachedFrom = HashMultimap.create();
    private final Set<Spot> winningSpots = new HashSet<>();
    private final Set<Map.Entry<String, String>> winningFacts = new HashSet<>();
    /** The earliest arrival on the ground in which each has just come to hold. */
    private final Map<Map.Entry<String, String>, Arrival> firsts = new LinkedHashMap<>();

    void takeIn(Arrival arrival) {
        if (arrival.before != null && arrival.before.situation.pastGoal()) {
            return;
        }
        if (arrival.situation.pastGoal()) {
            arrival.wayBack()
                    .takeWhile(each -> !each.leadsToGoal && !each.situation.startsOver())
                    .toList()
                    .forEach(this::markAsWinning);
        } else if (arrival.situation.settled()) {
            arrival.wayBack()
                    .takeWhile(each -> !each.situation.startsOver())
                    .skip(1)
                    .filter(each -> each.situation.settled())
                    .findFirst()
                    .ifPresent(last -> connect(last, arrival));
        }
    }

    private void connect(Arrival last, Arrival arrival) {
        if (reachedFrom.size() < MOST_STEPS) {
            reachedFrom.put(arrival.spot(), last.spot());
        }
        if (arrival.facts().fingerprint() != last.facts().fingerprint()) {
            arrival.facts().all().forEach((subject, state) -> {
                if (!state.equals(last.facts().all().get(subject))) {
                    firsts.merge(Map.entry(subject, state), arrival, (old, now) -> now.tick < old.tick ? now : old);
                }
            });
        }
    }

    private void markAsWinning(Arrival arrival) {
        arrival.leadsToGoal = true;
        winningSpots.add(arrival.spot());
        if (arrival.before == null
                || arrival.before.facts().fingerprint() != arrival.facts().fingerprint()) {
            arrival.facts().all().forEach((subject, state) -> winningFacts.add(Map.entry(subject, state)));
        }
    }

    Stream<Arrival> firsts() {
        return firsts.values().stream();
    }

    /** Those of an arrival that have held on no way to the goal. */
    List<Map.Entry<String, String>> doubtfulFacts(Arrival arrival) {
        return arrival.facts().all().entrySet().stream()
                .map(Map.Entry::copyOf)
                .filter(fact -> !winningFacts.contains(fact))
                .toList();
    }

    /** Those from which the Player has got, in any state of the logic, onto a way to the goal. */
    Set<Spot> hopefulSpots() {
        return ImmutableSet.copyOf(Traverser.<Spot>forGraph(reachedFrom::get).breadthFirst(winningSpots));
    }
}
