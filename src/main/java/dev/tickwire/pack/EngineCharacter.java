package dev.tickwire.pack;

import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import dev.tickwire.runtime.RayHit;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The engine's character, such as a Player. It has no rigid body, and moves by sweeping its capsule, which walls stop. */
final class EngineCharacter {
    private static final String FALL = "fallVelocity";
    private static final String NUDGE = "externalDisplacement";

    private static final int MOST_STEPS = 32;
    private static final double TOUCH = 1e-7;

    private final GgEntity character;
    private final JsVectors vectors;
    private final Vec up;

    private EngineCharacter(GgEntity character, JsVectors vectors, Vec up) {
        this.character = character;
        this.vectors = vectors;
        this.up = up;
    }

    /** Null for any other entity. */
    static @Nullable EngineCharacter of(GgEntity handle, JsVectors vectors, boolean threeD) {
        return Js.has(handle, NUDGE)
                ? new EngineCharacter(handle, vectors, threeD ? new Vec(0, 0, 1) : new Vec(0, -1, 0))
                : null;
    }

    Vec velocity() {
        return vectors.read(character, "actualVelocity");
    }

    Vec uprightVelocity() {
        return up.times(vectors.read(character, FALL).dot(up));
    }

    /** Makes the upright part of a velocity the character's own, and gives the rest, which is the caller's to keep up. */
    Vec launch(Vec velocity) {
        Vec upright = up.times(velocity.dot(up));
        if (velocity.dot(up) > 0) {
            // On the ground the engine forgets any fall velocity, unless the character has just jumped.
            jump();
        }
        vectors.write(character, FALL, upright);
        return velocity.minus(upright);
    }

    void jump() {
        EngineCalls.run(() -> jump(character));
    }

    boolean isGrounded() {
        return Js.isTruthy(Js.get(character, "isGrounded"));
    }

    boolean isFacingBack() {
        return Js.number(Js.get(character, "facing")) < 0;
    }

    /**
     * Has it walk, whatever the game's controller has told it, and gives what undoes that. The pace goes into its
     * {@code walkSpeed}, since a 3D character takes no account of its direction's length.
     *
     * @param walking in the level's axes, as a share of its {@code walkSpeed}
     */
    Js.Action steer(Vec walking) {
        Vec own = vectors.readRotation(character).inverse().turn(walking.unit());
        return steer(character, Math.signum(walking.x()), vectors.point(own), walking.length());
    }

    @JSBody(
            params = {"character", "flat", "deep", "pace"},
            script = """
            var keys = character.moveDirection, options = character.options, speed = options.walkSpeed;
            character.moveDirection = typeof keys === 'number' ? flat : deep;
            options.walkSpeed = speed * pace;
            return function() { character.moveDirection = keys; options.walkSpeed = speed; };""")
    private static native Js.Action steer(JSObject character, double flat, JSObject deep, double pace);

    /** Has the engine pass over its ticks, and gives what undoes that. */
    Js.Action suspend() {
        return suspend(character);
    }

    @JSBody(
            params = "character",
            script =
                    "var was = character.active; if (was) character.active = false; return function() { if (was) character.active = true; };")
    private static native Js.Action suspend(JSObject character);

    /** Lets it walk through a body, and gives what undoes that. */
    Js.Action ignore(JSObject body) {
        return ignore(character, body);
    }

    @JSBody(
            params = {"character", "body"},
            script = """
            var bodies = function() { return character.characterController.ignoredBodies || new Set(); }, had = bodies().has(body);
            bodies().add(body);
            return function() { if (!had) bodies().delete(body); };""")
    private static native Js.Action ignore(JSObject character, JSObject body);

    /** Where a ray first meets its upright capsule, if it does. */
    @Nullable
    RayHit meet(Vec from, Vec to, Value name) {
        JSObject capsule = Js.get(character, "characterController");
        Vec centre = vectors.read(character, "position");
        double radius = Js.number(Js.get(capsule, "radius"));
        double half = Js.number(Js.get(capsule, "centersDistance")) / 2;
        Vec way = to.minus(from);
        double share = 0;
        // Each step goes on to the plane that touches the capsule where it is nearest, and so never past its surface.
        for (int step = 0; step < MOST_STEPS && share <= 1; step++) {
            Vec at = from.plus(way.times(share));
            Vec out = at.minus(centre);
            out = out.minus(up.times(Math.max(-half, Math.min(half, out.dot(up)))));
            double gap = out.length() - radius;
            if (gap <= TOUCH) {
                return new RayHit(name, at, step == 0 ? Vec.ZERO : out.unit());
            }
            double closing = -way.dot(out.unit());
            share += closing > 0 ? gap / closing : 2;
        }
        return null;
    }

    @JSBody(params = "character", script = "character.jump();")
    private static native void jump(JSObject character);

    /** Adds to its next sweep. */
    void nudge(Vec by) {
        vectors.write(character, NUDGE, vectors.read(character, NUDGE).plus(by));
    }

    void endFall() {
        vectors.write(character, FALL, Vec.ZERO);
        vectors.write(character, "airHorizontalVelocity", Vec.ZERO);
    }
}
