package dev.tickwire.sim.explore;

import dev.tickwire.model.Vec;
import dev.tickwire.sim.expect.Coverage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that play has reached, and the shortest way to each sighting. */
final class Discoveries {
    /** More are not told apart, so that a level which makes up names of events cannot fill the memory. */
    private static final int MOST_SIGHTINGS = 2_000;

    private static final int MOST_COUNTED = 200_000;

    /** A sighting, in the hold that led to that arrival. */
    record Sighted(Sighting sighting, Arrival arrival) {}

    final Map<String, Sighted> sighted = new LinkedHashMap<>();
    final Set<Spot> spots = new LinkedHashSet<>();
    /** Where the Player's feet first were, in each spot in which it has stood. */
    final Map<Spot, Vec> footprints = new HashMap<>();

    final Set<Long> states = new HashSet<>();
    /** Each as its level and name. */
    final Set<List<String>> triggers = new HashSet<>();

    final Coverage coverage = new Coverage();

    boolean has(Sighting sighting) {
        return sighted.containsKey(sighting.key());
    }

    /** @return whether it has a new sighting or trigger */
    boolean takeIn(Trip trip) {
        int known = sighted.size();
        for (Trip.Leg leg : trip.legs) {
            if (spots.size() < MOST_COUNTED) {
                Arrival.Situation now = leg.arrival().situation;
                spots.add(now.spot());
                if (now.settled() && now.footing() != null) {
                    footprints.putIfAbsent(now.spot(), now.footing());
                }
            }
            if (states.size() < MOST_COUNTED) {
                states.add(leg.arrival().facts().fingerprint());
            }
            leg.seen().ran.forEach(coverage::ran);
            leg.seen().sightings.values().forEach(sighting -> add(new Sighted(sighting, leg.arrival())));
        }
        return triggers.addAll(trip.entered) || sighted.size() > known;
    }

    private void add(Sighted now) {
        if (sighted.size() < MOST_SIGHTINGS || now.sighting.kind() != Finding.Kind.EVENT) {
            sighted.merge(now.sighting.key(), now, (old, same) -> now.arrival.tick < old.arrival.tick ? now : old);
        }
    }
}
