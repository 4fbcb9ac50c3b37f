package dev.tickwire.runtime.catalog;

import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.ArrayList;
import java.util.List;

/**
 * How a Player moves: its {@code config}, with the engine's defaults. Lengths are in the level's units, and the defaults
 * are the same numbers in metres and in pixels.
 *
 * @param offset the gap that it keeps from what it touches
 * @param gravity its own, or else the world's
 */
public record PlayerOptions(
        double radius,
        double centersDistance,
        double crouchCentersDistance,
        double offset,
        double walkSpeed,
        double runSpeedMultiplier,
        double crouchSpeedMultiplier,
        boolean crouchToggles,
        double jumpSpeed,
        double airControlFactor,
        double maxStepHeight,
        double minStepWidth,
        double maxSlopeClimbAngleRad,
        double snapToGroundDistance,
        double pushMass,
        Vec up,
        Vec gravity) {

    public static PlayerOptions of(Obj config, WorldSetup world) {
        double centersDistance = Math.abs(config.get("centersDistance").asNumber(1));
        Vec given = Vec.of(config.get("up")).unit();
        Vec up = given.length() > 0 ? given : world.up();
        return new PlayerOptions(
                Math.abs(config.get("radius").asNumber(0.4)),
                centersDistance,
                Math.abs(config.get("crouchCentersDistance").asNumber(0.6 * centersDistance)),
                config.get("offset").asNumber(0.01),
                config.get("walkSpeed").asNumber(EngineClasses.WALK_SPEED),
                config.get("runSpeedMultiplier").asNumber(1.8),
                config.get("crouchSpeedMultiplier").asNumber(0.5),
                config.get("crouchMode").asText("").equals("toggle"),
                config.get("jumpSpeed").asNumber(5),
                config.get("airControlFactor").asNumber(0.3),
                config.get("maxStepHeight").asNumber(0.3),
                config.get("minStepWidth").asNumber(0.2),
                config.get("maxSlopeClimbAngleRad").asNumber(50 * Math.PI / 180),
                config.get("snapToGroundDistance").asNumber(0.3),
                config.get("pushMass").asNumber(80),
                up,
                config.get("gravity") instanceof Num own ? up.times(-own.value()) : world.gravity());
    }

    public double speed(boolean running, boolean crouching) {
        return walkSpeed * (crouching ? crouchSpeedMultiplier : running ? runSpeedMultiplier : 1);
    }

    /** How long a jump takes to come down to the height of its take-off; infinite if gravity never brings it down. */
    public double jumpSeconds() {
        double pull = -gravity.dot(up);
        return pull > 0 ? 2 * jumpSpeed / pull : Double.POSITIVE_INFINITY;
    }

    /**
     * The path of a jump that meets nothing, relative to its take-off.
     *
     * @param direction a unit vector along the ground
     * @param pieces how many straight lines it is made of
     */
    public List<Vec> jumpArc(Vec direction, boolean running, double seconds, int pieces) {
        Vec takeOff = direction.times(speed(running, false)).plus(up.times(jumpSpeed));
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i <= pieces; i++) {
            double time = seconds * i / pieces;
            points.add(takeOff.times(time).plus(gravity.times(time * time / 2)));
        }
        return points;
    }
}
