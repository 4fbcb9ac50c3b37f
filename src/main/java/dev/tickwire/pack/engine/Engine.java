package dev.tickwire.pack.engine;

import dev.tickwire.runtime.types.EntityClass;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** One world of the engine, with the module that it came from.  */
public final class Engine {
    /** The class of the entity that carries a level's own blueprint. */
    public static final String LEVEL_CLASS = "TickwireLevel";

    private final JSObject module;
    private final JSObject world;

    /** Registers our node type and class with the world's loader. */
    public Engine(JSObject module, JSObject world) {
        if (!Js.isFunction(Js.get(module, "IEntity")) || Js.isNothing(Js.get(world, "worldClock"))) {
            throw Js.error("call install(gg, world) with the whole module @gg-web-engine/core and a world of it");
        }
        if (!Js.isFunction(Js.get(module, "BlueprintNode"))
                || !Js.isFunction(Js.get(Js.get(world, "loader"), "registerBlueprintNode"))) {
            throw Js.error("this release of gg-web-engine has no blueprints");
        }
        if (!Js.has(plainEntity(module, 0), EntityClass.DISPOSED)) {
            throw Js.error("this release of gg-web-engine is too old; Tickwire needs 0.0.78 or later");
        }
        this.module = module;
        this.world = world;
        OwnNodes.register(module, world);
        registerClass(world, LEVEL_CLASS, () -> plainEntity(module, 0));
    }

    @JSBody(
            params = {"world", "name", "make"},
            script = "world.loader.registerClass(name, make);")
    private static native void registerClass(JSObject world, String name, Js.Source make);

    @JSBody(
            params = {"gg", "order"},
            script = "var entity = new gg.IEntity(); entity.tickOrder = order; return entity;")
    private static native GgEntity plainEntity(JSObject gg, double order);

    public GameView newView() {
        return new GameView(module, world);
    }

    public boolean isEntity(JSObject value) {
        return isInstance(module, value);
    }

    @JSBody(
            params = {"gg", "value"},
            script = "return value instanceof gg.IEntity;")
    private static native boolean isInstance(JSObject gg, JSObject value);

    /** What the engine calls an entity's class, where no level says it. */
    @JSBody(params = "entity", script = "return entity.constructor.entityTypeName || entity.constructor.name;")
    public static native String classOf(GgEntity entity);

    /** The entity of that name, if it is in the world. */
    public @Nullable GgEntity find(String name) {
        return entityNamed(world, name);
    }

    @JSBody(
            params = {"world", "name"},
            script = "try { return world.getEntityByName(name); } catch (absent) { return null; }")
    private static native @Nullable GgEntity entityNamed(JSObject world, String name);

    public void add(GgEntity entity) {
        addEntity(world, entity);
    }

    @JSBody(
            params = {"world", "entity"},
            script = "world.addEntity(entity);")
    private static native void addEntity(JSObject world, GgEntity entity);

    public void remove(GgEntity entity, boolean dispose) {
        removeEntity(world, entity, dispose);
    }

    @JSBody(
            params = {"world", "entity", "dispose"},
            script = "world.removeEntity(entity, !!dispose);")
    private static native void removeEntity(JSObject world, GgEntity entity, boolean dispose);

    /** Gives a promise of the level's group entity. */
    public JSObject loadLevel(JSObject json, String name, JSObject options) {
        return load(world, json, name, options);
    }

    @JSBody(
            params = {"world", "json", "name", "options"},
            script = "return world.loader.loadLevel(json, name, options || {});")
    private static native JSObject load(JSObject world, JSObject json, String name, JSObject options);

    /**
     * Gives a promise of the entity, or of nothing if its class is unknown. It starts after the running tick, as a
     * Primitive joins the world at once.
     */
    public JSObject createEntity(JSObject json, JSObject blueprints) {
        return Js.later(() -> create(world, json, blueprints));
    }

    @JSBody(
            params = {"world", "json", "blueprints"},
            script = "return world.loader.createEntity(json, json.name, blueprints);")
    private static native JSObject create(JSObject world, JSObject json, JSObject blueprints);

    /** Calls {@code listener} with {@code [elapsed ms, delta ms]} at that place in each tick's order. */
    public void onTick(double order, Observations kept, Js.Callback listener) {
        GgEntity ticker = plainEntity(module, order);
        kept.observe(Js.get(ticker, EntityClass.TICK), listener);
        kept.onEnd(() -> remove(ticker, true));
        add(ticker);
    }

    /** Calls {@code listener} after all entities have ticked. Unlike an entity, it cannot miss a tick. */
    public void afterTick(Observations kept, Js.Callback listener) {
        kept.observe(Js.get(Js.get(world, "worldClock"), EntityClass.TICK), listener);
    }

    /**
     * The physics world's {@code RaycastResult}. The engine cannot be told what to pass through, so each such body that the
     * ray meets is taken out of its collision groups while the ray is cast again.
     *
     * @param passes is given a body, and tells whether the ray goes through it. Triggers need not be named
     */
    public JSObject raycast(JSObject from, JSObject to, Js.Mapper passes) {
        return raycast(world, from, to, passes);
    }

    @JSBody(
            params = {"world", "from", "to", "passes"},
            script = """
            var hidden = new Map();
            try {
                for (;;) {
                    var result = world.physicsWorld.raycast({from: from, to: to}), body = result.hasHit && result.hitBody;
                    if (!body || hidden.has(body) || !('onEntityEntered' in body || passes(body))) return result;
                    hidden.set(body, body.ownCollisionGroups);
                    body.ownCollisionGroups = [];
                }
            } finally {
                hidden.forEach(function(groups, each) { each.ownCollisionGroups = groups; });
            }""")
    private static native JSObject raycast(JSObject world, JSObject from, JSObject to, Js.Mapper passes);

    /**
     * The same before physics has made a step. Rapier's own rays find only what a step has filed, so each of its colliders is
     * asked; for another back end, this gives nothing.
     */
    public JSObject raycastUnfiled(JSObject from, JSObject way, Js.Mapper passes) {
        return raycastUnfiled(world, from, way, passes);
    }

    @JSBody(
            params = {"world", "from", "way", "passes"},
            script = """
            var physics = world.physicsWorld, rapier = physics.nativeWorld, result = {share: 1};
            if (!rapier || !rapier.forEachCollider) return null;
            rapier.propagateModifiedBodyPositionsToColliders();
            rapier.forEachCollider(function(collider) {
                var hit = !collider.isSensor() && collider.castRayAndGetNormal({origin: from, dir: way}, result.share, true);
                var body = hit && collider.parent() && physics.handleIdEntityMap.get(collider.parent().handle);
                if (body && !passes(body)) result = {hasHit: true, share: hit.timeOfImpact, hitBody: body, hitNormal: hit.normal};
            });
            return result;""")
    private static native JSObject raycastUnfiled(JSObject world, JSObject from, JSObject way, Js.Mapper passes);

    public boolean isPaused() {
        return Js.isTruthy(Js.get(world, "isPaused"));
    }

    /** Has the game's controllers and renderers go on with the entity that takes the place of one that is gone. */
    public void handOver(GgEntity gone, GgEntity successor) {
        handOver(world, gone, successor);
    }

    @JSBody(
            params = {"world", "gone", "next"},
            script = """
        world.children.forEach(function(holder) {
          if (holder.character === gone) {
            holder.character = next;
            ['moveDirection', 'isRunning', 'hideMesh'].forEach(function(key) { if (key in gone) next[key] = gone[key]; });
          }
          if (gone.camera && next.camera && holder.renderer && holder.renderer.camera === gone.camera) {
            holder.renderer.camera = next.camera;
            if (holder.rendererSize) holder.renderer.resizeRenderer(holder.rendererSize);
          }
        });""")
    private static native void handOver(JSObject world, GgEntity gone, GgEntity next);

    public void onEntityAdded(Observations kept, Js.Callback listener) {
        kept.observe(Js.get(world, "entityAdded$"), listener);
    }

    /** Calls {@code listener} with whether the key of that {@code KeyboardEvent.code} is down, now and on each change. */
    public void onKey(String code, Observations kept, Js.Callback listener) {
        kept.observe(bindKey(world, code), listener);
    }

    @JSBody(
            params = {"world", "code"},
            script = "return world.keyboardInput.bind(code);")
    private static native JSObject bindKey(JSObject world, String code);
}
