package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.Trace;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.ContactFinder;
import dev.tickwire.sim.contact.Pair;
import dev.tickwire.sim.contact.Physique;
import dev.tickwire.sim.contact.Space;
import dev.tickwire.sim.physics.Meeting.Grip;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the rigid bodies carry from one step to the next: which are awake, which kinematic ones have moved, and how hard
 * they press on each other. Sleeping and fixed bodies cost nothing, and no library is loaded until a body is awake.
 */
final class Dynamics {

    record SavedDynamics(List<SavedAwake> awake, List<SavedPose> shifted, List<SavedGrips> grips) {}

    record SavedAwake(int entity, double stillSeconds) {}

    record SavedPose(int entity, Pose pose) {}

    record SavedGrips(int first, int second, List<Grip> grips) {}

    final LevelRun run;
    final WorldSetup setup;
    final ContactFinder contacts;

    /** How many seconds each has been all but still. */
    final Map<Collider, Double> awake = new TreeMap<>(Collider.ORDER);

    /** Where each kinematic body that has moved was when the last step ended. */
    final Map<Collider, Pose> shifted = new TreeMap<>(Collider.ORDER);

    Map<Pair, List<Grip>> grips = new HashMap<>();

    private final Set<Collider> spinning = new TreeSet<>(Collider.ORDER);

    /** How many in the world can be pushed, awake or not. */
    private int pushable;

    private @Nullable Solver solver;

    Dynamics(LevelRun run, WorldSetup setup, ContactFinder contacts) {
        this.run = run;
        this.setup = setup;
        this.contacts = contacts;
    }

    Space space() {
        return contacts.space();
    }

    Solver solver() {
        if (solver == null) {
            solver = setup.threeD() ? new OdeSolver() : new Dyn4jSolver(setup.unitsPerMetre());
        }
        return solver;
    }

    void entered(Collider collider) {
        register(collider);
        wake(collider);
        wakeAround(collider, collider.bounds());
    }

    private void register(Collider collider) {
        pushable += collider.isPushable() ? 1 : 0;
        if (isKinematic(collider)
                && collider.physique.options.bodyType().equals("kinematic_vel")
                && collider.physique.spin.length() > 0) {
            spinning.add(collider);
        }
    }

    void leaving(Collider collider) {
        wakeAround(collider, collider.bounds());
        pushable -= collider.isPushable() ? 1 : 0;
        Stream.of(awake.keySet(), shifted.keySet(), spinning).forEach(set -> set.remove(collider));
    }

    /** Matter has no kinematic bodies: they are static ones there, which carry nothing along. */
    private boolean isKinematic(Collider collider) {
        return collider.kind() == BodyKind.KINEMATIC && setup.backEnd() != BackEnd.MATTER;
    }

    /** Moves it by other means than the solver. */
    void place(Collider collider, Vec position, Rotation rotation) {
        Physique physique = collider.physique;
        if (position.equals(physique.position) && rotation.equals(physique.rotation())) {
            return;
        }
        if (isKinematic(collider)) {
            shifted.putIfAbsent(collider, new Pose(physique.position, physique.rotation()));
        }
        physique.position = position;
        physique.turnTo(rotation);
        wake(collider);
        refile(collider);
    }

    /** A Player's move is over. */
    void walked(Collider player, Vec from) {
        if (!from.equals(player.physique.position)) {
            refile(player);
            contacts.travelled(player.entity, from);
        }
    }

    private void refile(Collider collider) {
        wakeAround(collider, collider.bounds());
        contacts.moved(collider.entity);
        wakeAround(collider, collider.bounds());
    }

    void wake(Collider collider) {
        if (collider.isPushable()) {
            awake.put(collider, 0.0);
        }
    }

    private void wakeAround(Collider cause, Bounds region) {
        if (pushable > awake.size() && cause.kind().isSolid()) {
            for (Collider other : space().near(region)) {
                if (cause.blocks(other) && !awake.containsKey(other)) {
                    wake(other);
                }
            }
        }
    }

    /** The kinematic bodies that have moved since the last step. */
    Collection<Collider> shifted() {
        return shifted.keySet();
    }

    Vec shiftOf(Collider kinematic) {
        Pose before = shifted.get(kinematic);
        return before == null ? Vec.ZERO : kinematic.physique.position.minus(before.position());
    }

    void turnSpinners(double seconds) {
        for (Collider collider : spinning) {
            Physique physique = collider.physique;
            place(collider, physique.position, physique.rotation().spunBy(physique.spin.times(seconds)));
        }
    }

    void stopRunaway(Physique physique) {
        physique.velocity = Vec.ZERO;
        physique.spin = Vec.ZERO;
        String message = physique.entity.name() + " was stopped: it moves too fast for its position to be worked out";
        run.firings().tracer().note(new Trace.Failed(message, List.of()));
    }

    SavedDynamics save() {
        List<SavedAwake> moving = new ArrayList<>();
        awake.forEach((collider, still) -> moving.add(new SavedAwake(collider.entity.number(), still)));
        List<SavedPose> poses = new ArrayList<>();
        shifted.forEach((collider, pose) -> poses.add(new SavedPose(collider.entity.number(), pose)));
        List<SavedGrips> held = grips.entrySet().stream()
                .filter(entry -> contacts.isPresent(entry.getKey().first())
                        && contacts.isPresent(entry.getKey().second()))
                .sorted(Map.Entry.comparingByKey(Pair.ORDER))
                .map(entry -> new SavedGrips(
                        entry.getKey().first().entity.number(),
                        entry.getKey().second().entity.number(),
                        List.copyOf(entry.getValue())))
                .toList();
        return new SavedDynamics(List.copyOf(moving), List.copyOf(poses), held);
    }

    /** After the contacts. */
    void restore(SavedDynamics saved, EntityNumbers numbers) {
        Stream.of(awake.keySet(), shifted.keySet(), spinning, grips.keySet()).forEach(Set::clear);
        pushable = 0;
        run.entities().all().stream()
                .map(contacts::colliderOf)
                .filter(Objects::nonNull)
                .forEach(this::register);
        saved.awake().forEach(each -> awake.put(collider(each.entity(), numbers), each.stillSeconds()));
        saved.shifted().forEach(each -> shifted.put(collider(each.entity(), numbers), each.pose()));
        saved.grips()
                .forEach(each -> grips.put(
                        Pair.ofBodies(collider(each.first(), numbers), collider(each.second(), numbers)),
                        each.grips()));
    }

    private Collider collider(int number, EntityNumbers numbers) {
        return Objects.requireNonNull(contacts.colliderOf(numbers.entity(number)));
    }
}
