package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.RayHit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Casts a run's rays in the engine's world, so that each back end gives the same answer. */
final class EngineRays {
    private final GameWorld world;

    /** Whether physics has made a step since the level was built. */
    boolean stepped;

    EngineRays(GameWorld world) {
        this.world = world;
    }

    /** The engine's ray, and then each character, since on matter those are no bodies that a ray could find. */
    @Nullable
    RayHit cast(Vec from, Vec to, List<LiveEntity> ignored) {
        @Nullable RayHit[] first = new RayHit[1];
        EngineCalls.run(() -> first[0] = castAtBodies(from, to, ignored));
        world.characters().forEach((entity, character) -> {
            RayHit before = first[0];
            RayHit hit = ignored.contains(entity)
                    ? null
                    : character.meet(from, before == null ? to : before.position(), entity.reference());
            first[0] = hit == null ? before : hit;
        });
        return first[0];
    }

    private @Nullable RayHit castAtBodies(Vec from, Vec to, List<LiveEntity> ignored) {
        JsVectors vectors = new JsVectors(world.run().program().threeD());
        Engine engine = world.game().engine;
        List<Value> passed = new ArrayList<>();
        ignored.forEach(entity -> passed.add(entity.reference()));
        Js.Mapper passes = body -> passed.contains(entityOf(body)) ? body : Js.nothing();
        Vec way = to.minus(from);
        JSObject unfiled =
                stepped ? Js.nothing() : engine.raycastUnfiled(vectors.point(from), vectors.point(way), passes);
        JSObject result =
                Js.isNothing(unfiled) ? engine.raycast(vectors.point(from), vectors.point(to), passes) : unfiled;
        if (!Js.isTruthy(Js.get(result, "hasHit"))) {
            return null;
        }
        Vec position = Js.isNothing(unfiled)
                ? vectors.read(result, "hitPoint")
                : from.plus(way.times(Js.number(Js.get(result, "share"))));
        return new RayHit(entityOf(Js.get(result, "hitBody")), position, vectors.read(result, "hitNormal"));
    }

    private Value entityOf(JSObject body) {
        return world.values().read(Js.get(body, "entity"));
    }
}
