package dev.tickwire.pack;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Pose;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
import dev.tickwire.runtime.expr.ScriptError;
import dev.tickwire.runtime.types.BodyKind;
import dev.tickwire.runtime.types.BodyOptions;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;

/**
 * How an entity moves. Its velocity is the engine's where the entity has one; otherwise it is kept and carried out here.
 */
final class Motion {
    /** Physics does not move these bodies, whatever their velocity. */
    private static final List<String> UNMOVED_BODIES = List.of("static", "kinematic_pos");

    private static final String VELOCITY = "linearVelocity";

    private final LiveEntity entity;
    private final LevelRun run;
    private final Set<Motion> drifting;
    private final JsVectors vectors;
    private final EnginePose pose;
    private Vec velocity;

    /** What physics moves by its {@code linearVelocity}. */
    private @Nullable JSObject body;

    private @Nullable EngineCharacter character;

    Motion(LiveEntity entity, LevelRun run, Set<Motion> drifting) {
        this.entity = entity;
        this.run = run;
        this.drifting = drifting;
        vectors = new JsVectors(run.program().threeD());
        pose = new EnginePose(Pose.of(entity.plan().spec()), vectors);
        velocity = Vec.of(entity.plan().spec().config().get(VELOCITY));
    }

    void attach(GgEntity handle) {
        pose.attach(handle);
        List<JSObject> bodies = pose.bodies();
        JSObject own = pose.isWhole() && !bodies.isEmpty() ? bodies.get(0) : Js.get(handle, "objectBody");
        String bodyType =
                entity.plan().spec().config().get("body").get("bodyType").asText("");
        body = Js.has(own, VELOCITY) && !UNMOVED_BODIES.contains(bodyType) && !isFixed(own) ? own : null;
        character = EngineCharacter.of(handle, vectors, run.program().threeD());
        if (body == null && velocity.length() != 0) {
            setVelocity(velocity);
        }
    }

    EnginePose pose() {
        return pose;
    }

    @Nullable
    EngineCharacter character() {
        return character;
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
            pose.position();
            pose.rotation();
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
        pose.detach();
        body = null;
        character = null;
        drifting.remove(this);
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
        pose.setPosition(changed);
        if (character != null) {
            character.endFall();
        }
    }

    void setRotation(Rotation changed) {
        pose.setRotation(changed);
        JSObject owner = body;
        if (owner != null && entity.isInWorld() && entity.bodyKind() == BodyKind.DYNAMIC) {
            JSObject none = run.program().threeD() ? vectors.point(Vec.ZERO) : JSNumber.valueOf(0);
            EngineCalls.run(() -> Js.assign(owner, "angularVelocity", none));
        }
    }

    /** @param method the body's {@code applyImpulse} or {@code applyForce} */
    void push(String method, Vec amount) {
        JSObject owner = body;
        if (!entity.isInWorld()) {
            return;
        }
        if (owner == null) {
            throw new ScriptError(entity.name() + " cannot be pushed: it has no single dynamic body");
        }
        if (!Js.isFunction(Js.get(owner, method))) {
            throw new ScriptError("forces and impulses need gg-web-engine 0.0.81 or later");
        }
        BodyOptions written = BodyOptions.of(entity.plan().type(), entity.plan().spec());
        double share = written.kind() == BodyKind.DYNAMIC ? written.inverseMass() : 0;
        EngineCalls.run(() -> call(owner, method, vectors.point(amount.times(heaviness(owner, share)))));
    }

    /** How many times its written mass a body has. Rapier can add to that by the size of its shape, which in pixels is a great deal. */
    @JSBody(
            params = {"body", "inverseMass"},
            script =
                    "var own = body.nativeBody; return own && typeof own.mass === 'function' && own.mass() * inverseMass || 1;")
    private static native double heaviness(JSObject body, double inverseMass);

    @JSBody(
            params = {"body", "method", "amount"},
            script = "body[method](amount);")
    private static native void call(JSObject body, String method, JSObject amount);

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
