package dev.tickwire.sim.explore;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.model.Values;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Tracer;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.EntityClass;
import dev.tickwire.sim.Body;
import dev.tickwire.sim.SavedScene;
import dev.tickwire.sim.Simulation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One stretch of play from an arrival on, on one thread, with all that was seen on the way. */
final class Trip {
    /** The level's own logic has this long to bring back a Player that has fallen below everything. */
    private static final int TICKS_TO_CATCH = 600;
    /** A subject that changes in this many holds in a row, with no key going down, changes by itself. */
    private static final int RESTLESS_HOLDS = 3;
    /** The places of this many bodies that can be pushed count as logic. */
    private static final int MOST_CRATES = 6;

    /** A hold, where it led, and what it did. */
    record Leg(Arrival arrival, Witness.Seen seen) {}

    final Pilot pilot;
    final List<Leg> legs = new ArrayList<>();
    /** The triggers that were entered, each as its level and name. */
    final Set<List<String>> entered = new HashSet<>();

    final Set<String> restless = new HashSet<>();

    private final Expedition expedition;
    private final Simulation simulation;
    private final Witness witness;
    private Map<String, Integer> streaks = Map.of();
    private @Nullable Arrival latest;
    private @Nullable Vec footing;
    private boolean below;
    private boolean over;
    private boolean mayStartOver = true;

    /** @param from where the simulation is; null if it has not loaded */
    Trip(Expedition expedition, Simulation simulation, @Nullable Arrival from) {
        this.expedition = expedition;
        this.simulation = simulation;
        witness = new Witness(simulation, expedition.goal);
        pilot = new Pilot(simulation, expedition.terrains, from == null ? List.of() : from.hold.keys());
        latest = from;
        footing = from == null ? null : from.situation.footing();
    }

    /** Runs tick 0. */
    Arrival load() {
        pilot.goOn(witness);
        over = simulation.run().firings().hasRunEnded();
        return endLeg(Hold.NONE);
    }

    /** Has it end if the player chooses to restart. */
    void forbidStartingOver() {
        mayStartOver = false;
    }

    /** Whether there is nothing more to play, as after a fall. */
    boolean isOver() {
        return over;
    }

    Arrival latest() {
        return Objects.requireNonNull(latest);
    }

    /** Whether the hold under way has had that sighting. */
    boolean sees(String key) {
        return witness.seen().sightings.containsKey(key);
    }

    /** That of the last hold with this key, if it had one. */
    @Nullable
    Sighting lastSighting(String key) {
        return legs.isEmpty()
                ? null
                : legs.get(legs.size() - 1).seen().sightings.get(key);
    }

    /** Plays a hold, which ends early after a tick in which {@code enough} holds. */
    void play(Hold hold, BooleanSupplier enough) {
        int done = 0;
        do {

            if (done++ == 0) {
                pilot.begin(hold, witness);
            } else {
                pilot.goOn(witness);
            }
            look();
        } while (done < hold.ticks() && !isOver() && !enough.getAsBoolean());
        endLeg(hold.lasting(done));
    }

    private void look() {
        simulation.world().contacts().stream()
                .filter(signal -> signal.event().cause() == EntityClass.Cause.ENTER)
                .forEach(signal -> entered.add(
                        List.of(simulation.program().level(), signal.entity().name())));
        Body hero = pilot.hero();
        boolean inTheAir = pilot.isInTheAir();
        if (hero != null && !inTheAir) {
            Vec down = pilot.terrain().down;
            Shape shape = hero.shape();
            footing = hero.position()
                    .plus(down.times(
                            shape == null ? 0 : Math.abs(shape.bounds().size().dot(down)) / 2));
        }
        boolean wasBelow = below;
        below = hero != null && inTheAir && pilot.terrain().isBelow(hero.position());
        if (below && !wasBelow) {
            noteFall();
        }
        over |= !mayStartOver && witness.seen().restartedByKey;
        // What lies behind the goal is played too, but not the levels that follow it.
        over |= (isPastGoal() && witness.seen().leftLevel)
                || simulation.run().firings().hasRunEnded();
    }

    private boolean isPastGoal() {
        return sees(expedition.goalKey) || (latest != null && latest.situation.pastGoal());
    }

    private void noteFall() {
        Optional<String> edge = Optional.ofNullable(footing).flatMap(pilot.terrain()::solidNear);
        Sighting fall = new Sighting(
                Finding.Kind.FALL,
                simulation.program().level() + "/" + edge.orElse(""),
                "The Player falls out of the world" + edge.map(" from "::concat).orElse(" before it ever stands"));
        if (expedition.discoveries.has(fall) || !isCaught()) {
            witness.sight(fall);
            over = true;
        }
    }

    /** Looks ahead, and leaves the simulation as it was. */
    private boolean isCaught() {
        SavedScene now = simulation.save();
        boolean caught = false;
        for (int tick = 0; tick < TICKS_TO_CATCH && !caught; tick++) {
            pilot.goOn(Tracer.NONE);
            Body hero = pilot.hero();
            caught = hero == null || !pilot.isInTheAir() || !pilot.terrain().isBelow(hero.position());
        }
        pilot.restore(now);
        return caught;
    }

    @CanIgnoreReturnValue
    private Arrival endLeg(Hold hold) {
        boolean pastGoal = isPastGoal();
        Witness.Seen seen = witness.take();
        Terrain terrain = pilot.terrain();
        terrain.landmarks.stream()
                .filter(landmark -> landmark.kind() == BodyKind.DYNAMIC)
                .limit(MOST_CRATES)
                .forEach(crate -> noteCrate(crate.name(), terrain, seen));
        Facts before =
                latest == null ? Facts.NONE : seen.leftLevel ? latest.facts().afterLeavingTheLevel() : latest.facts();
        Facts facts = before;
        seen.changes.replaceAll((subject, state) -> state == null ? null : expedition.gauge.read(subject, state));
        seen.changes
                .entrySet()
                .removeIf(
                        change -> Objects.equals(change.getValue(), before.all().get(change.getKey())));
        for (Map.Entry<String, @Nullable String> change : seen.changes.entrySet()) {
            facts = facts.with(change.getKey(), change.getValue());
        }
        if (latest != null && latest.hold.keys().containsAll(hold.keys())) {
            countStreaks(seen.changes.keySet());
        }
        Body hero = pilot.hero();
        Spot spot = terrain.spotOf(hero == null ? Vec.ZERO : hero.position());
        int now = simulation.lastTick();
        Arrival.Feat feat = latest == null || seen.leftLevel
                ? Arrival.Feat.loading(now)
                : latest.situation.feat().after(seen.changes.keySet(), now);
        latest = new Arrival(
                latest,
                hold,
                new Arrival.Situation(
                        spot, footing, hero != null, !pilot.isInTheAir(), facts, feat, pastGoal, seen.restartedByKey));
        legs.add(new Leg(latest, seen));
        return latest;
    }

    /** A crate that is pushed under a ledge changes what can be done. */
    private void noteCrate(String name, Terrain terrain, Witness.Seen seen) {
        Spot spot = terrain.spotOf(simulation.world().body(name).position());
        seen.changes.put(
                name + "'s place",
                "is near " + Values.display(terrain.centreOf(spot).toJson(terrain.program.threeD())));
    }

    private void countStreaks(Set<String> changed) {
        Map<String, Integer> before = streaks;
        streaks = changed.stream()
                .collect(Collectors.toMap(subject -> subject, subject -> before.getOrDefault(subject, 0) + 1));
        streaks.forEach((subject, holds) -> {
            if (holds >= RESTLESS_HOLDS) {
                restless.add(subject);
            }
        });
    }
}
