package dev.tickwire.pack;

import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * An entity's position and velocity. Each is the engine's where the entity has one; otherwise it is kept here, and a
 * velocity is carried out here.
 */
final class Motion {
    /** Physics does not move these bodies, whatever their velocity. */
    private static final List<String> UNMOVED_BODIES = List.of("static", "kinematic_pos");

    private static final String POSITION = "position";
    private static final String VELOCITY = "linearVelocity";

    private final LiveEntity entity;
    private final LevelRun run;
    private final Set<Motion> drifting;
    private final JsVectors vectors;
    private Vec position;
    private Vec velocity;

    /** What has the engine's {@code position}: the entity itself or, for a group such as a model, its parts. */
    private final List<JSObject> placed = new ArrayList<>();

    /** From the first of those to the entity's own position. */
    private Vec offset = Vec.ZERO;

    /** What physics moves by its {@code linearVelocity}. */
    private @Nullable JSObject body;

    private @Nullable EngineCharacter character;

    Motion(LiveEntity entity, LevelRun run, Set<Motion> drifting) {
        this.entity = entity;
        this.run = run;
        this.drifting = drifting;
        vectors = new JsVectors(run.program().threeD());
        position = entity.plan().spec().position();
        velocity = Vec.of(entity.plan().spec().config().get(VELOCITY));
    }

    void attach(GgEntity handle) {
        collectPlaced(handle);
        if (!placed.isEmpty() && !Js.has(handle, POSITION)) {
            offset = position.minus(vectors.read(placed.get(0), POSITION));
        }
        JSObject own = Js.get(placed.size() == 1 ? placed.get(0) : handle, "objectBody");
        String bodyType =
                entity.plan().spec().config().get("body").get("bodyType").asText("");
        body = Js.has(own, VELOCITY) && !UNMOVED_BODIES.contains(bodyType) && !isFixed(own) ? own : null;
        character = EngineCharacter.of(handle, vectors, run.program().threeD());
        if (body == null && velocity.length() != 0) {
            setVelocity(velocity);
        }
    }

    private void collectPlaced(GgEntity handle) {
        if (Js.has(handle, POSITION)) {
            placed.add(handle);
        } else {
            for (GgEntity child : handle.getChildren()) {
                collectPlaced(child);
            }
        }
    }

    /** A trigger has a velocity that nothing carries out, and so has a body that matter or Rapier holds fixed. */
    @JSBody(
            params = "body",
            script =
                    "var own = body.nativeBody; return 'onEntityEntered' in body || !!own && (own.isStatic === true || typeof own.isFixed === 'function' && own.isFixed());")
    private static native boolean isFixed(JSObject body);

    /** Keeps the values for the time out of the world, when a body must not be touched. */
    void remember() {
        String failure = Js.failureOf(() -> {
            position();
            velocity();
        });
        if (failure != null) {
            Js.logWarning("could not read where " + entity.name() + " was: " + failure);
        }
    }

    /** A body that is out of the world takes no velocity, so it gets its latest one on its return. */
    void resume() {
        JSObject owner = body;
        if (owner != null) {
            run.attempt(
                    "restoring " + entity.name(),
                    () -> EngineCalls.run(() -> vectors.write(owner, VELOCITY, velocity)));
        }
    }

    void detach() {
        placed.clear();
        body = null;
        character = null;
        drifting.remove(this);
    }

    Vec position() {
        if (!placed.isEmpty()) {
            EngineCalls.run(
                    () -> position = vectors.read(placed.get(0), POSITION).plus(offset));
        }
        return position;
    }

    Vec velocity() {
        JSObject owner = body;
        if (owner != null && !entity.hasLeft()) {
            EngineCalls.run(() -> velocity = vectors.read(owner, VELOCITY));
        }
        return character != null ? character.velocity() : velocity;
    }

    /** For a character, without its walking. */
    Vec givenVelocity() {
        return character == null ? velocity() : velocity.plus(character.uprightVelocity());
    }

    void setPosition(Vec changed) {
        Vec shift = placed.size() > 1 ? changed.minus(position()) : Vec.ZERO;
        position = changed;
        EngineCalls.run(() -> {
            for (int i = 0; i < placed.size(); i++) {
                JSObject part = placed.get(i);
                vectors.write(
                        part,
                        POSITION,
                        i == 0
                                ? changed.minus(offset)
                                : vectors.read(part, POSITION).plus(shift));
            }
        });
        if (character != null) {
            character.endFall();
        }
    }

    void setVelocity(Vec changed) {
        JSObject owner = body;
        velocity = character == null ? changed : character.launch(changed);
        if (owner != null && !entity.hasLeft()) {
            EngineCalls.run(() -> vectors.write(owner, VELOCITY, changed));
        }
        if (owner == null && !entity.isDisposed() && velocity.length() != 0) {
            drifting.add(this);
        } else {
            drifting.remove(this);
        }
    }

    void drift(double seconds) {
        if (entity.isInWorld() && character != null) {
            character.nudge(velocity.times(seconds));
        } else if (entity.isInWorld()) {
            run.attempt("moving " + entity.name(), () -> run.movement().drift(entity, seconds));
        }
    }
}
