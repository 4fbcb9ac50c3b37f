package dev.tickwire.pack;

import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.LiveEntity;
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
    private Vec position;
    private Vec velocity;

    /** What has the engine's {@code position}, and what has its {@code linearVelocity}. */
    private @Nullable JSObject placed;

    private @Nullable JSObject body;

    Motion(LiveEntity entity, LevelRun run, Set<Motion> drifting) {
        this.entity = entity;
        this.run = run;
        this.drifting = drifting;
        position = entity.plan().spec().position();
        velocity = Vec.of(entity.plan().spec().config().get(VELOCITY));
    }

    void attach(GgEntity handle) {
        JSObject objectBody = Js.get(handle, "objectBody");
        String bodyType =
                entity.plan().spec().config().get("body").get("bodyType").asText("");
        placed = has(handle, POSITION) ? handle : null;
        body = has(objectBody, VELOCITY) && !UNMOVED_BODIES.contains(bodyType) ? objectBody : null;
        if (body == null) {
            setVelocity(velocity);
        }
    }

    /** Keeps the values for after disposal, when a body must not be touched. */
    void remember() {
        Js.Action reading = () -> {
            position();
            velocity();
        };
        String failure = Js.failureOf(reading);
        if (failure != null) {
            Js.logWarning("could not read where " + entity.name() + " was: " + failure);
        }
    }

    void detach() {
        placed = null;
        body = null;
        drifting.remove(this);
    }

    Vec position() {
        JSObject owner = placed;
        if (owner != null) {
            EngineCalls.run(() -> position = read(owner, POSITION));
        }
        return position;
    }

    Vec velocity() {
        JSObject owner = body;
        if (owner != null) {
            EngineCalls.run(() -> velocity = read(owner, VELOCITY));
        }
        return velocity;
    }

    void setPosition(Vec changed) {
        position = changed;
        write(placed, POSITION, changed);
    }

    void setVelocity(Vec changed) {
        velocity = changed;
        write(body, VELOCITY, changed);
        if (body == null && !entity.isDisposed() && changed.length() != 0) {
            drifting.add(this);
        } else {
            drifting.remove(this);
        }
    }

    void drift(double seconds) {
        if (entity.isInWorld()) {
            run.attempt("moving " + entity.name(), () -> run.movement().drift(entity, seconds));
        }
    }

    private static Vec read(JSObject owner, String key) {
        JSObject vector = Js.get(owner, key);
        return new Vec(coordinate(vector, "x"), coordinate(vector, "y"), coordinate(vector, "z"));
    }

    private static double coordinate(JSObject vector, String axis) {
        JSObject value = Js.get(vector, axis);
        return Js.isNumber(value) ? Js.number(value) : 0;
    }

    private void write(@Nullable JSObject owner, String key, Vec vector) {
        if (owner != null) {
            EngineCalls.run(() -> {
                boolean deep = run.program().threeD() || has(Js.get(owner, key), "z");
                Js.assign(owner, key, deep ? point(vector.x(), vector.y(), vector.z()) : point(vector.x(), vector.y()));
            });
        }
    }

    @JSBody(
            params = {"owner", "key"},
            script = "return typeof owner === 'object' && owner !== null && key in owner;")
    private static native boolean has(JSObject owner, String key);

    @JSBody(
            params = {"x", "y"},
            script = "return {x: x, y: y};")
    private static native JSObject point(double x, double y);

    @JSBody(
            params = {"x", "y", "z"},
            script = "return {x: x, y: y, z: z};")
    private static native JSObject point(double x, double y, double z);
}
