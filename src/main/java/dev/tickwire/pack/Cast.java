package dev.tickwire.pack;

import dev.tickwire.model.EntityRef;
import dev.tickwire.model.Value;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.Behaviour;
import dev.tickwire.runtime.EntityPlan;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.EntityClass;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Which of the engine's entities is which of a run's.
 *
 * <p>The engine's loader does not say what it has built. So the level's entities are expected in their order, and each is
 * looked up by name as soon as anything shows that the loader has come that far.
 */
final class Cast implements JsValues.Naming {
    static final String OF_PLAYER = "moveDirection";
    static final String OF_CAMERA = "camera";

    private final GameWorld world;
    private final Engine engine;
    private final Map<String, Actor> byName = new LinkedHashMap<>();
    private final Map<String, Actor> byEngineName = new HashMap<>();
    private final Set<Actor> expected = new LinkedHashSet<>();
    private final List<Actor> disposed = new ArrayList<>();

    Cast(GameWorld world) {
        this.world = world;
        this.engine = world.game().engine;
    }

    /** An entity of the level's file, which the loader is about to build. */
    Actor expect(EntityPlan plan) {
        Actor actor = enlist(world.gate().build(plan, LiveEntity.Source.LEVEL), plan.isLevel());
        actor.expect();
        expected.add(actor);
        return actor;
    }

    /** Names are unique in a world, and two levels may spawn from templates of one name in the same tick. */
    Actor expectSpawn(EntityPlan plan) {
        return enlist(
                world.gate().build(plan, LiveEntity.Source.SPAWN),
                world.game().levels().size() > 1);
    }

    private Actor enlist(LiveEntity entity, boolean qualified) {
        String engineName = qualified ? world.run().program().name() + "__" + entity.name() : entity.name();
        Actor actor = new Actor(world, entity, engineName);
        byName.put(entity.name(), actor);
        byEngineName.put(engineName, actor);
        return actor;
    }

    /** The loader has come to this entity, so each earlier one is in the world or was skipped. */
    void admitBefore(Actor reached) {
        while (expected.contains(reached) && expected.iterator().next() != reached) {
            admitNext();
        }
    }

    /** Lets an expected entity in, if it has joined the world. */
    void admit(Actor actor) {
        if (expected.contains(actor) && actor.findBuilt() != null) {
            admitBefore(actor);
            if (expected.contains(actor)) {
                admitNext();
            }
        }
    }

    void admitAll() {
        while (!expected.isEmpty()) {
            admitNext();
        }
    }

    private void admitNext() {
        Actor actor = expected.iterator().next();
        expected.remove(actor);
        GgEntity handle = actor.findBuilt();
        if (handle != null) {
            actor.hold(handle);
            actor.arrive();
        } else if (!actor.isActive()) {
            forget(actor);
        }
    }

    /** Makes the entity of that name known to the run, if it is in the engine's world. */
    void discover(String name) {
        Actor actor = byName.get(name);
        GgEntity handle =
                actor == null && !byEngineName.containsKey(name) && !world.isClosed() ? engine.find(name) : null;
        if (actor != null) {
            admit(actor);
        } else if (handle != null) {
            adopt(handle);
        }
    }

    private Actor adopt(GgEntity handle) {
        EntityClass type = world.game().catalog.entityClass(Engine.classOf(handle));
        Actor actor = enlist(world.gate().adopt(handle.getName(), type), false);
        actor.hold(handle);
        actor.arrive();
        return actor;
    }

    /** The game may give a new entity the name of one that it removed, and that the run knows. */
    void added(GgEntity handle) {
        Actor actor = byEngineName.get(handle.getName());
        GgEntity held = actor == null ? null : actor.handle();
        if (actor != null && !actor.isOwn() && held != null && !Js.same(held, handle) && handle.isInWorld()) {
            forget(actor);
            adopt(handle);
        }
    }

    /** An entity as a value. A part of a model or a car stands for the whole. One whose name stands for another in the run stays unread. */
    @Override
    public Value valueOf(GgEntity handle) {
        added(handle);
        Actor whole = byEngineName.containsKey(handle.getName()) ? null : wholeOf(handle);
        if (whole != null) {
            return whole.entity().reference();
        }
        Actor actor = byEngineName.get(handle.getName());
        if (actor != null) {
            admit(actor);
            GgEntity held = actor.handle();
            return held == null || Js.same(held, handle) ? actor.entity().reference() : new GameValue(handle);
        }
        if (Js.isTruthy(Js.get(handle, "disposed"))) {
            return world.run().spawner().hasNamed(handle.getName())
                    ? new EntityRef(handle.getName())
                    : new GameValue(handle);
        }
        boolean nameable = !byName.containsKey(handle.getName()) && !world.isClosed();
        return nameable ? adopt(handle).entity().reference() : new GameValue(handle);
    }

    private @Nullable Actor wholeOf(GgEntity part) {
        for (GgEntity above = part.getParent(); above != null; above = above.getParent()) {
            Actor actor = byEngineName.get(above.getName());
            if (actor != null) {
                return actor.isMadeOfParts() ? actor : null;
            }
        }
        return null;
    }

    boolean isPart(JSObject handle, EntityRef whole) {
        return engine.isEntity(handle)
                && !nameInRun(((GgEntity) handle).getName()).equals(whole.name());
    }

    /** Fails as the engine's loader would, but before that has put a body into the world that nothing takes out again. */
    void requireFreeNames() {
        for (Actor actor : expected) {
            if (actor.wouldBeStranded()) {
                throw Js.error("the name \"" + actor.engineName() + "\" is taken by another entity in the world");
            }
        }
    }

    /** The first entity of the level's file that has this member; null if none has. */
    @Nullable
    GgEntity firstWith(String member) {
        for (Actor actor : byName.values()) {
            GgEntity handle = actor.handle();
            if (actor.entity().source() == LiveEntity.Source.LEVEL && handle != null && Js.has(handle, member)) {
                return handle;
            }
        }
        return null;
    }

    /** After a restart: lets each entity of the level take over from the one that it replaces. */
    void succeed(Cast before) {
        for (Actor actor : byName.values()) {
            Actor old = actor.entity().source() == LiveEntity.Source.LEVEL
                    ? before.byName.get(actor.entity().name())
                    : null;
            GgEntity gone = old == null ? null : old.handle();
            GgEntity successor = actor.handle();
            if (gone != null && successor != null && (Js.has(gone, OF_PLAYER) || Js.has(gone, OF_CAMERA))) {
                engine.handOver(gone, successor);
            }
        }
    }

    @Override
    public @Nullable GgEntity handleOf(String name) {
        discover(name);
        Actor actor = byName.get(name);
        return actor == null ? null : actor.handle();
    }

    Actor of(LiveEntity entity) {
        return named(entity.name());
    }

    Actor named(String name) {
        Actor actor = byName.get(name);
        if (actor == null) {
            throw new ScriptError("there is no entity \"" + name + "\"");
        }
        return actor;
    }

    /** Whether the level made an entity of that name, the engine's or the run's. */
    boolean owns(String name) {
        Actor actor = byName.get(nameInRun(name));
        return actor != null && actor.isOwn();
    }

    String nameInRun(String engineName) {
        Actor actor = byEngineName.get(engineName);
        return actor == null ? engineName : actor.entity().name();
    }

    void noteDisposed(Actor actor) {
        if (actor.entity().source() != LiveEntity.Source.LEVEL) {
            disposed.add(actor);
        }
    }

    /** Forgets whom the run has forgotten at the end of its tick, and gives the spawns among them. */
    GgEntity[] forgetDisposed() {
        GgEntity[] spawns = ownHandles(disposed);
        disposed.forEach(this::forget);
        disposed.clear();
        return spawns;
    }

    void forget(Actor actor) {
        actor.release();
        actor.motion().detach();
        byName.remove(actor.entity().name(), actor);
        byEngineName.remove(actor.engineName(), actor);
    }

    GgEntity[] ownHandles() {
        return ownHandles(byName.values());
    }

    private static GgEntity[] ownHandles(Collection<Actor> actors) {
        List<Actor> own = new ArrayList<>(actors);
        own.removeIf(actor -> !actor.isOwn() || actor.handle() == null);
        GgEntity[] handles = new GgEntity[own.size()];
        for (int i = 0; i < handles.length; i++) {
            handles[i] = own.get(i).handle();
        }
        return handles;
    }

    /** Stops observing, and disposes the spawns that were made and have not joined. */
    void close() {
        expected.clear();
        for (Actor actor : new ArrayList<>(byName.values())) {
            actor.release();
            actor.entity().behaviours().forEach(Behaviour::abandon);
            if (actor.isOwn()) {
                world.remove(actor.entity(), true);
            }
        }
    }
}
