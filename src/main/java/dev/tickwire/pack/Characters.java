package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import dev.tickwire.pack.engine.Observations;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.RayHit;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The characters of a run: it steers them while the engine moves them, and finds them in the way of a ray. */
final class Characters {
    private final GameWorld world;
    private final Map<LiveEntity, EngineCharacter> all = new LinkedHashMap<>();
    private final Observations steering = new Observations();

    Characters(GameWorld world) {
        this.world = world;
    }

    void add(LiveEntity entity, @Nullable EngineCharacter character) {
        if (character != null) {
            all.put(entity, character);
        }
    }

    /** Null for any other entity, and for one that is out of the world. */
    @Nullable
    EngineCharacter of(LiveEntity entity) {
        return entity.isInWorld() ? all.get(entity) : null;
    }

    /** Until {@link #letGo}, each walks where nodes have told it to, and what it carries is not in its way. */
    void steer() {
        all.keySet().removeIf(LiveEntity::isDisposed);
        all.forEach((entity, character) -> {
            if (entity.walking().length() > 0) {
                undoLater(character.steer(entity.walking()));
            }
            for (LiveEntity carried : world.run().attachments().withFollowers(entity)) {
                world.cast().of(carried).motion().pose().bodies().forEach(body -> undoLater(character.ignore(body)));
            }
        });
    }

    private void undoLater(Js.Action undo) {
        steering.onEnd(() -> undo.run());
    }

    void letGo() {
        steering.end();
    }

    /** The engine's ray, and then each character, since on matter those are no bodies that a ray could find. */
    @Nullable
    RayHit raycast(Vec from, Vec to, List<LiveEntity> ignored) {
        RayHit first = castAtBodies(from, to, ignored);
        for (Map.Entry<LiveEntity, EngineCharacter> each : all.entrySet()) {
            LiveEntity entity = each.getKey();
            RayHit hit = entity.isInWorld() && !ignored.contains(entity)
                    ? each.getValue().meet(from, first == null ? to : first.position(), entity.reference())
                    : null;
            first = hit == null ? first : hit;
        }
        return first;
    }

    private @Nullable RayHit castAtBodies(Vec from, Vec to, List<LiveEntity> ignored) {
        JsVectors vectors = new JsVectors(world.run().program().threeD());
        Set<Value> passed = new HashSet<>();
        ignored.forEach(entity -> passed.add(entity.reference()));
        JSObject[] result = {Js.nothing()};
        EngineCalls.run(() -> result[0] = world.game()
                .engine
                .raycast(
                        vectors.point(from),
                        vectors.point(to),
                        body -> passed.contains(entityOf(body)) ? body : Js.nothing()));
        return Js.isTruthy(Js.get(result[0], "hasHit"))
                ? new RayHit(
                        entityOf(Js.get(result[0], "hitBody")),
                        vectors.read(result[0], "hitPoint"),
                        vectors.read(result[0], "hitNormal"))
                : null;
    }

    private Value entityOf(JSObject body) {
        return world.values().read(Js.get(body, "entity"));
    }
}
