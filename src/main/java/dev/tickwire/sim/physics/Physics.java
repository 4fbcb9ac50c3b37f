package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.EntityNumbers;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.catalog.WorldSetup;
import dev.tickwire.runtime.types.BackEnd;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.KeyNames;
import dev.tickwire.sim.contact.Collider;
import dev.tickwire.sim.contact.ContactFinder;
import dev.tickwire.sim.contact.Impact;
import dev.tickwire.sim.contact.Pair;
import dev.tickwire.sim.contact.Physique;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The physics of one simulated world: its Players and the keys that steer the first, and its rigid bodies. */
public final class Physics {
    /** @param walkers one for each Player that is not disposed, in the order in which they were built */
    public record SavedPhysics(Controls controls, List<Walker.SavedWalker> walkers, Dynamics.SavedDynamics dynamics) {}

    /** More spawned Players than this are a leak. They never sleep, so each makes every tick slower. */
    private static final int MOST_SPAWNED_PLAYERS = 500;

    /** How many others the Players may overlap between them: about 100 in one place. */
    private static final int MOST_PLAYER_MEETINGS = 10_000;

    private final WorldSetup setup;
    private final ContactFinder contacts;
    private final Dynamics dynamics;
    private final NavigableMap<Physique, Walker> walkers =
            new TreeMap<>(Comparator.comparingInt(physique -> physique.entity.number()));
    private Controls controls;

    /** @param controls the keys that are down already, as after a restart */
    public Physics(LevelRun run, WorldSetup setup, ContactFinder contacts, Controls controls) {
        this.setup = setup;
        this.contacts = contacts;
        this.controls = controls;
        dynamics = new Dynamics(run, setup, contacts);
    }

    public Controls controls() {
        return controls;
    }

    /** Whether physics moves it by its velocity, so that nothing else must. */
    public boolean moves(Physique physique) {
        Collider collider = contacts.colliderOf(physique.entity);
        return collider != null && (collider.isPushable() || collider.kind() == BodyKind.PLAYER);
    }

    private static boolean isPlayer(Physique physique) {
        return physique.options.kind() == BodyKind.PLAYER && physique.form() != null && !physique.entity.isDisposed();
    }

    /** After the contacts have been told. */
    public void entered(Physique physique) {
        if (isPlayer(physique) && !walkers.containsKey(physique)) {
            walkers.put(physique, new Walker(physique, setup));
            if (walkers.size() == 1 && controls.isDown(Controls.CROUCH)) {
                walkers.firstEntry().getValue().key(Controls.CROUCH, true);
            }
        }
        Collider collider = contacts.colliderOf(physique.entity);
        if (collider != null) {
            dynamics.entered(collider);
        }
    }

    /** Before the contacts are told. */
    public void leaving(Physique physique) {
        Collider collider = contacts.colliderOf(physique.entity);
        if (collider != null) {
            dynamics.leaving(collider);
        }
    }

    public void disposed(Physique physique) {
        walkers.remove(physique);
    }

    public void place(Physique physique, Vec position, Rotation rotation) {
        Collider collider = contacts.colliderOf(physique.entity);
        if (collider == null) {
            physique.position = position;
            physique.turnTo(rotation);
        } else {
            dynamics.place(collider, position, rotation);
        }
    }

    /** It ends a Player's fall. */
    public void setPosition(Physique physique, Vec position) {
        place(physique, position, physique.rotation());
        Walker walker = walkers.get(physique);
        if (walker != null) {
            walker.placed();
        }
    }

    public Vec givenVelocity(Physique physique) {
        Walker walker = walkers.get(physique);
        return walker == null ? physique.velocity : walker.givenVelocity();
    }

    public void setVelocity(Physique physique, Vec velocity) {
        Walker walker = walkers.get(physique);
        Collider collider = contacts.colliderOf(physique.entity);
        if (walker != null) {
            walker.setVelocity(velocity);
        } else {
            physique.velocity = velocity;
        }
        if (collider != null) {
            dynamics.wake(collider);
        }
    }

    /** @param key in its canonical spelling */
    public boolean steersWith(String key) {
        return !walkers.isEmpty() && Controls.KEYS.contains(key);
    }

    public void jump(Physique physique) {
        Walker walker = walkers.get(physique);
        if (walker != null) {
            walker.jump();
        }
    }

    public boolean isGrounded(Physique physique) {
        Walker walker = walkers.get(physique);
        return walker != null && walker.isGrounded();
    }

    public void key(String key, boolean down) {
        String name = KeyNames.canonical(key);
        if (controls.isDown(name) != down) {
            controls = controls.with(name, down);
            if (!walkers.isEmpty()) {
                walkers.firstEntry().getValue().key(name, down);
            }
        }
    }

    /** Moves the Players and then the bodies, as the engine does, and tells of the contacts. */
    public void advance(double seconds) {
        if (seconds <= 0) {
            contacts.tell(ContactFinder.Changes.NONE);
            return;
        }
        if (walkers.size() > 1 && stopsForPlayers()) {
            return;
        }
        dynamics.turnSpinners(seconds);
        Controls keys = controls;
        for (Walker walker : walkers.values()) {
            Collider collider = contacts.colliderOf(walker.physique.entity);
            if (collider != null) {
                walker.move(collider, keys, seconds, dynamics);
            }
            keys = Controls.NONE;
        }
        ContactFinder.Changes changes = dynamics.awake.isEmpty() ? contacts.search(Map.of()) : stepBodies(seconds);
        dynamics.shifted.clear();
        contacts.tell(changes);
    }

    /** Ends the run if the Players are a leak or a heap, and gives whether it did. */
    private boolean stopsForPlayers() {
        int spawned = 0;
        int meetings = 0;
        for (Physique player : walkers.keySet()) {
            Collider collider = contacts.colliderOf(player.entity);
            if (collider == null) {
                continue;
            }
            if (player.entity.source() == LiveEntity.Source.SPAWN && ++spawned > MOST_SPAWNED_PLAYERS) {
                dynamics.run.spawner().stopRun("more than " + MOST_SPAWNED_PLAYERS + " spawned Players at a time");
                return true;
            }
            meetings += contacts.space().near(collider.bounds()).size();
            if (meetings > MOST_PLAYER_MEETINGS) {
                contacts.stopForCrowd(collider);
                return true;
            }
        }
        return false;
    }

    /**
     * Contacts are found where the bodies stand before they move, as rapier does it, so one that a dynamic body makes is
     * told in the tick after it arrived. Matter looks at its triggers afterwards.
     */
    private ContactFinder.Changes stepBodies(double seconds) {
        PhysicsStep step = new PhysicsStep(dynamics, seconds);
        Map<Pair, Impact> touching = step.solve();
        if (setup.backEnd() == BackEnd.MATTER) {
            step.apply();
            return contacts.search(touching);
        }
        ContactFinder.Changes changes = contacts.search(touching);
        step.apply();
        return changes;
    }

    public SavedPhysics save() {
        return new SavedPhysics(
                controls, walkers.values().stream().map(Walker::save).toList(), dynamics.save());
    }

    /** @param restoreContacts is run once the Players have their capsules back, since the bodies need the colliders */
    public void restore(SavedPhysics saved, EntityNumbers numbers, List<Physique> all, Runnable restoreContacts) {
        controls = saved.controls();
        walkers.clear();
        Iterator<Walker.SavedWalker> states = saved.walkers().iterator();
        for (Physique physique : all) {
            if (isPlayer(physique)) {
                Walker walker = new Walker(physique, setup);
                walker.restore(states.next());
                walkers.put(physique, walker);
            }
        }
        restoreContacts.run();
        dynamics.restore(saved.dynamics(), numbers);
    }
}
