package dev.tickwire.runtime;

import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;

/** How a recording rounds the places that it samples. Recorder and replay must both come to the very same numbers. */
public final class Samples {
    private static final double STEPS_PER_UNIT = 1000;
    private static final double STEPS_PER_TURN_PART = 10_000;

    private Samples() {}

    /** The whole steps from one place to another. */
    public static Vec steps(Vec from, Vec to) {
        return rounded(to, STEPS_PER_UNIT).minus(rounded(from, STEPS_PER_UNIT));
    }

    public static Vec moved(Vec from, Vec steps) {
        return divided(rounded(from, STEPS_PER_UNIT).plus(steps), STEPS_PER_UNIT);
    }

    /** The same quaternion, scaled up to whole numbers. */
    public static Rotation whole(Rotation unit) {
        return new Rotation(rounded(unit.axis(), STEPS_PER_TURN_PART), rounded(unit.w() * STEPS_PER_TURN_PART));
    }

    public static Rotation turned(Rotation whole) {
        return new Rotation(divided(whole.axis(), STEPS_PER_TURN_PART), whole.w() / STEPS_PER_TURN_PART);
    }

    private static Vec divided(Vec steps, double by) {
        return new Vec(steps.x() / by, steps.y() / by, steps.z() / by);
    }

    private static Vec rounded(Vec exact, double steps) {
        return new Vec(rounded(exact.x() * steps), rounded(exact.y() * steps), rounded(exact.z() * steps));
    }

    private static double rounded(double exact) {
        return Double.isFinite(exact) ? Math.floor(exact + 0.5) : 0;
    }
}
