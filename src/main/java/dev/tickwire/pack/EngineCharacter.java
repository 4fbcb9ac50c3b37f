package dev.tickwire.pack;

import dev.tickwire.model.Vec;
import dev.tickwire.pack.engine.GgEntity;
import dev.tickwire.pack.engine.Js;
import dev.tickwire.pack.engine.JsVectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The engine's character, such as a Player. It has no rigid body, and moves by sweeping its capsule, which walls stop. */
final class EngineCharacter {
    private static final String FALL = "fallVelocity";
    private static final String NUDGE = "externalDisplacement";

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
            EngineCalls.run(() -> jump(character));
        }
        vectors.write(character, FALL, upright);
        return velocity.minus(upright);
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
