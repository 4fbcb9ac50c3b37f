package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.Impact;
import dev.tickwire.sim.contact.Obstacles;
import dev.tickwire.sim.contact.Pair;
import dev.tickwire.sim.contact.Physique;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One step of the rigid bodies: gathers those that are awake with all that they meet, has them solved, and moves them. */
final class PhysicsStep {
    /** A step may have this many meetings, and {@link #MEETINGS_PER_BODY} more for each body: far more than any pile has. */
    private static final int SPARE_MEETINGS = 10_000;

    private static final int MEETINGS_PER_BODY = 16;

    /** More spawns than this in motion at once are a leak, which would make each tick slower than the last. */
    private static final int MOST_AWAKE_SPAWNS = 4_000;

    /** In metres, and radians, a second. */
    private static final double STILL_SPEED = 0.05;

    private static final double SECONDS_TO_SLEEP = 1;

    /** In metres a second. Anything faster is stopped, with an error, before the solvers' numbers overflow. */
    private static final double MOST_SPEED = 1e6;

    /** In metres: how far a fast body is let into what stops it, so that the next step finds them touching. */
    private static final double BITE = 0.005;

    /** The share of its speed that a body loses to the air on matter, in a second's worth of frames. */
    private static final double MATTER_DRAG = 0.6;

    /** Rapier cuts a step in four, so a falling body drops less in it, by this share of gravity × seconds². */
    private static final double RAPIER_LAG = 3.0 / 8;

    private final Dynamics dynamics;
    private final BackEnd backEnd;
    private final double unit;
    private final double seconds;
    private final Map<Collider, Rigid> bodies = new LinkedHashMap<>();
    private final List<Meeting> meetings = new ArrayList<>();
    private final Map<Collider, List<Collider>> leftBy = new HashMap<>();

    /** Groups of bodies that lean on each other, and so fall asleep together. */
    private final List<List<Rigid>> islands = new ArrayList<>();

    PhysicsStep(Dynamics dynamics, double seconds) {
        this.dynamics = dynamics;
        this.seconds = seconds;
        backEnd = dynamics.setup.backEnd();
        unit = dynamics.setup.unitsPerMetre();
    }

    /** Gives the bodies that touch as the step begins. None has moved yet. A heap that is too dense ends the run. */
    Map<Pair, Impact> solve() {
        if (dynamics.awake.keySet().stream()
                        .filter(body -> body.entity.source() == LiveEntity.Source.SPAWN)
                        .count()
                > MOST_AWAKE_SPAWNS) {
            dynamics.run.spawner().stopRun("more than " + MOST_AWAKE_SPAWNS + " spawned bodies moving at a time");
            return Map.of();
        }
        findKinematicsThatLeft();
        Set<Collider> gathered = new HashSet<>();
        for (Collider seed : new ArrayList<>(dynamics.awake.keySet())) {
            if (!bodies.containsKey(seed) && !gatherIsland(seed, gathered)) {
                islands.clear();
                dynamics.contacts.stopForCrowd(seed);
                return Map.of();
            }
        }
        dynamics.solver().step(new ArrayList<>(bodies.values()), meetings, dynamics.setup.gravity(), seconds);
        Map<Pair, Impact> impacts = new HashMap<>();
        dynamics.grips = new HashMap<>();
        for (Meeting meeting : meetings) {
            if (meeting.touches()) {
                Pair pair = Pair.ofBodies(meeting.first.collider, meeting.second.collider);
                impacts.put(pair, meeting.impact(unit));
                if (!meeting.grips.isEmpty()) {
                    dynamics.grips.put(pair, meeting.grips);
                }
            }
        }
        return impacts;
    }

    /** Gives whether there was room for it. */
    private boolean gatherIsland(Collider seed, Set<Collider> gathered) {
        List<Rigid> island = new ArrayList<>(List.of(rigidOf(seed)));
        islands.add(island);
        for (int i = 0; i < island.size(); i++) {
            Collider collider = island.get(i).collider;
            gathered.add(collider);
            for (Collider other : neighboursOf(collider)) {
                if (gathered.contains(other) || !pushesAgainst(collider, other)) {
                    continue;
                }
                if (other.isPushable() && !bodies.containsKey(other)) {
                    dynamics.awake.putIfAbsent(other, 0.0);
                    island.add(rigidOf(other));
                }
                Pair pair = Pair.ofBodies(collider, other);
                meetings.add(new Meeting(
                        rigidOf(pair.first()),
                        rigidOf(pair.second()),
                        backEnd,
                        dynamics.grips.getOrDefault(pair, List.of())));
            }
            if (meetings.size() > SPARE_MEETINGS + MEETINGS_PER_BODY * (i + 1 + bodies.size() - island.size())) {
                return false;
            }
        }
        return true;
    }

    /** The solver sees a kinematic body where it was, so one that has left since counts too. */
    private void findKinematicsThatLeft() {
        for (Collider kinematic : dynamics.shifted()) {
            for (Collider other : dynamics.space().near(reachOf(kinematic))) {
                if (other.isPushable() && !other.bounds().meets(kinematic.bounds())) {
                    leftBy.computeIfAbsent(other, unused -> new ArrayList<>()).add(kinematic);
                }
            }
        }
    }

    private Bounds reachOf(Collider collider) {
        return collider.bounds().swept(dynamics.shiftOf(collider).times(-1));
    }

    private List<Collider> neighboursOf(Collider collider) {
        List<Collider> near = dynamics.space().near(collider.bounds());
        near.addAll(leftBy.getOrDefault(collider, List.of()));
        return near;
    }

    /** On matter, the Player is no part of the simulation. */
    private boolean pushesAgainst(Collider body, Collider other) {
        return body.blocks(other) && !(backEnd == BackEnd.MATTER && other.kind() == BodyKind.PLAYER);
    }

    private Rigid rigidOf(Collider collider) {
        return bodies.computeIfAbsent(collider, this::inMetres);
    }

    private Rigid inMetres(Collider collider) {
        Physique physique = collider.physique;
        Pose before = dynamics.shifted.get(collider);
        Bounds reach = collider.bounds();
        Vec position = physique.position;
        Rotation rotation = physique.rotation();
        Vec velocity = Vec.ZERO;
        Vec spin = Vec.ZERO;
        if (collider.isPushable()) {
            if (!(Math.max(physique.velocity.length() / unit, physique.spin.length()) <= MOST_SPEED)) {
                dynamics.stopRunaway(physique);
            }
            double kept = backEnd == BackEnd.MATTER ? Math.max(0, 1 - MATTER_DRAG * seconds) : 1;
            velocity = physique.velocity.times(kept);
            spin = physique.spin.times(kept);
        } else if (before != null) {
            reach = reachOf(collider);
            velocity = position.minus(before.position()).times(1 / seconds);
            spin = rotation.equals(before.rotation())
                    ? Vec.ZERO
                    : before.rotation().inverse().then(rotation).asTurn().times(1 / seconds);
            position = before.position();
            rotation = before.rotation();
        }
        return new Rigid(
                bodies.size(),
                collider,
                reach,
                position.times(1 / unit),
                rotation.unit(),
                limited(velocity.times(1 / unit)),
                limited(spin));
    }

    private static Vec limited(Vec velocity) {
        return velocity.length() <= MOST_SPEED ? velocity : Vec.ZERO;
    }

    /** Moves the bodies to where the solver left them, and lets those that have come to rest sleep. */
    void apply() {
        for (List<Rigid> island : islands) {
            double leastStill = Double.POSITIVE_INFINITY;
            for (Rigid body : island) {
                move(body);
                double still = isStill(body) ? dynamics.awake.getOrDefault(body.collider, 0.0) + seconds : 0;
                dynamics.awake.put(body.collider, still);
                leastStill = Math.min(leastStill, still);
            }
            if (leastStill >= SECONDS_TO_SLEEP) {
                for (Rigid body : island) {
                    body.collider.physique.velocity = Vec.ZERO;
                    body.collider.physique.spin = Vec.ZERO;
                    dynamics.awake.remove(body.collider);
                }
            }
        }
    }

    /** One that touches nothing may drift as slowly as it likes. */
    private static boolean isStill(Rigid body) {
        return body.collider.physique.options.canSleep()
                && Math.max(body.velocity.length(), body.spin.length()) <= (body.touches ? STILL_SPEED : 0);
    }

    private void move(Rigid body) {
        Physique physique = body.collider.physique;
        Vec from = physique.position;
        Vec to = body.position.minus(lagOf(body)).times(unit);
        if (!to.plus(body.velocity).plus(body.spin).isFinite()) {
            dynamics.stopRunaway(physique);
            return;
        }
        physique.position = stoppedShort(body.collider, to);
        physique.turnTo(body.rotation);
        physique.velocity = body.velocity.times(unit).plus(Vec.ZERO);
        physique.spin = body.spin;
        dynamics.contacts.moved(physique.entity);
        dynamics.contacts.travelled(physique.entity, from);
    }

    /** How far the body is behind on rapier, which also adds a bounce only once the step's move is made. */
    private Vec lagOf(Rigid body) {
        if (backEnd != BackEnd.RAPIER) {
            return Vec.ZERO;
        }
        return body.touches
                ? body.rebound.times(seconds)
                : dynamics.setup.gravity().times(RAPIER_LAG * seconds * seconds);
    }

    /**
     * Stops a fast body at the first thing in its way. Rapier does that for every body at static ones, and with {@code ccd}
     * at all; ammo only with {@code ccd}, and matter never.
     */
    private Vec stoppedShort(Collider collider, Vec to) {
        Vec from = collider.physique.position;
        Vec move = to.minus(from);
        boolean ccd = collider.physique.options.ccd();
        double thickness = collider.shape().bounds().thickness(dynamics.setup.threeD());
        if (backEnd == BackEnd.MATTER || (backEnd == BackEnd.AMMO && !ccd) || move.length() <= thickness / 4) {
            return to;
        }
        Bounds path = collider.bounds().swept(move);
        List<Collider> near = dynamics.space().near(path);
        near.removeIf(other -> !collider.blocks(other)
                || !(ccd || other.kind() == BodyKind.STATIC)
                || (other.shape().parts().size() == 1 && collider.isTouching(other)));
        double bite = Math.min(BITE * unit, thickness / 4);
        Obstacles.Hit hit = new Obstacles(near, path).firstHit(collider.shape(), from, move, bite);
        return hit == null ? to : from.plus(move.times(Math.min(1, hit.share() - 2 * bite / move.dot(hit.normal()))));
    }
}
