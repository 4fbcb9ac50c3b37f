package dev.tickwire.pack;

import dev.tickwire.model.Entity;
import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.Contacts;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** An entity of a run together with the engine's. It tells the run what the engine does to it. */
final class Actor {
    private final GameWorld world;
    private final LiveEntity entity;
    private final String engineName;
    private final Motion motion;
    private final Map<String, EntityClass.Event> contactEvents;
    private final List<EngineGraph> graphs = new ArrayList<>();
    private final Map<String, Integer> partsInside = new HashMap<>();
    private final Observations observations = new Observations();
    private @Nullable GgEntity handle;

    /** What had its name in the world before the level began to load: the game's entity, or another level's. */
    private @Nullable GgEntity namesake;

    private boolean active;
    private boolean arrived;

    Actor(GameWorld world, LiveEntity entity, String engineName) {
        this.world = world;
        this.entity = entity;
        this.engineName = engineName;
        motion = new Motion(entity, world.run(), world.drifting());
        contactEvents = Contacts.eventsOf(entity);
        active = !isOwn();
        entity.behaviours().forEach(behaviour -> graphs.add(new EngineGraph(world, this, behaviour)));
    }

    LiveEntity entity() {
        return entity;
    }

    String engineName() {
        return engineName;
    }

    Motion motion() {
        return motion;
    }

    List<EngineGraph> graphs() {
        return graphs;
    }

    /** Null until the engine has built it. */
    @Nullable
    GgEntity handle() {
        return handle;
    }

    /** Whether the level made it, and not the game. */
    boolean isOwn() {
        return entity.source() != LiveEntity.Source.GAME;
    }

    /** Whether it has no body of its own, so that the engine speaks of its parts in its place. */
    boolean isMadeOfParts() {
        return isOwn() && handle != null && !Js.has(handle, "objectBody") && !Js.has(handle, "characterController");
    }

    /** Whether the engine would add its body to the world, and only then find the name taken. */
    boolean wouldBeStranded() {
        return namesake != null && entity.plan().type().has(ClassTrait.JOINS_BEFORE_BINDING);
    }

    boolean isActive() {
        return active;
    }

    /** The loader is yet to build it, so whatever has its name now is somebody else's. */
    void expect() {
        namesake = world.game().engine.find(engineName);
    }

    /** What the loader has put into the world for it, if anything. */
    @Nullable
    GgEntity findBuilt() {
        GgEntity found = world.game().engine.find(engineName);
        return found != null && namesake != null && Js.same(found, namesake) ? null : found;
    }

    void hold(GgEntity built) {
        handle = built;
        motion.attach(built);
        world.characters().add(entity, motion.character());
    }

    /** The engine has built it whole: from now on the run knows it and follows its life. */
    void arrive() {
        GgEntity built = Objects.requireNonNull(handle);
        arrived = true;
        observations.observe(Js.get(built, Entity.ATTACH_EVENT), nothing -> follow());
        observations.observe(Js.get(built, EntityClass.REMOVED), nothing -> follow());
        observations.observe(Js.get(built, EntityClass.DISPOSED), nothing -> disposing());
        if (isOwn()) {
            contactEvents.forEach((name, event) -> {
                if (!isBound(name)) {
                    observations.observe(Js.get(built, name), value -> {
                        follow();
                        report(name, value, world.values().read(value));
                    });
                }
            });
        }
        boolean joined = built.isInWorld();
        graphs.forEach(graph -> graph.checkBinding(built, observations));
        activate();
        follow();
        if (joined && !entity.plan().type().has(ClassTrait.JOINS_BEFORE_BINDING)) {
            graphs.forEach(EngineGraph::witnessSpawn);
        }
    }

    private boolean isBound(String event) {
        for (Behaviour behaviour : entity.behaviours()) {
            if (behaviour.plan().event().equals(event)) {
                return true;
            }
        }
        return false;
    }

    private void activate() {
        if (!active) {
            active = true;
            world.run().entities().activate(entity);
            world.keyboard().serve(entity);
        }
    }

    /** The loader is binding its events. */
    void binding() {
        world.cast().admitBefore(this);
    }

    /** One of its events has fired: the run catches up with whatever the engine has done to it. */
    void catchUp() {
        if (!arrived && !world.isClosed()) {
            world.cast().admit(this);
        }
        follow();
    }

    /** Readies the run for a firing of its graphs, which can come even before the entity is in the world. */
    void ready() {
        catchUp();
        activate();
    }

    /** One of its bindings has fired; gives the value. */
    Value fired(String event, JSObject value) {
        ready();
        Value read = world.values().borrow(value);
        report(event, value, read);
        return read;
    }

    private void report(String event, JSObject original, Value value) {
        EntityClass.Event contact = contactEvents.get(event);
        if (contact != null && isFirstOrLastPart(contact, original, value)) {
            world.run().contacts().report(entity, contact, value);
        }
    }

    /** A model is in a trigger from when its first part enters until its last one leaves. */
    private boolean isFirstOrLastPart(EntityClass.Event contact, JSObject original, Value value) {
        if (!contact.cause().isTrigger()
                || !(value instanceof EntityRef whole)
                || !world.cast().isPart(original, whole)) {
            return true;
        }
        int inside = partsInside.merge(whole.name(), contact.cause().begins() ? 1 : -1, Integer::sum);
        if (inside <= 0) {
            partsInside.remove(whole.name());
        }
        return inside == (contact.cause().begins() ? 1 : 0);
    }

    private void follow() {
        if (!arrived || handle == null || world.isClosed()) {
            return;
        }
        if (handle.isInWorld()) {
            if (entity.hasLeft()) {
                motion.resume();
            }
            world.run().entities().entered(entity);
        } else if (entity.isInWorld()) {
            motion.remember();
            world.run().entities().left(entity);
        }
    }

    /** The engine is disposing it. */
    void disposing() {
        if (active && !entity.isDisposed() && !world.isClosed()) {
            follow();
            motion.detach();
            world.cast().noteDisposed(this);
            world.run().entities().dispose(entity);
        }
    }

    /** Adds a spawn to the level's group. */
    void join(GgEntity group) {
        GgEntity built = Objects.requireNonNull(handle);
        arrive();
        EngineCalls.run(() -> group.addChildren(built));
    }

    void remove(boolean dispose) {
        GgEntity built = handle;
        if (built != null) {
            EngineCalls.run(() -> world.game().engine.remove(built, dispose));
        }
    }

    void restore() {
        GgEntity built = handle;
        if (built != null) {
            EngineCalls.run(() -> world.game().engine.add(built));
        }
    }

    void release() {
        observations.end();
    }
}
