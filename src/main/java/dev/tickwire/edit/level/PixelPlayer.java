package dev.tickwire.edit.level;

import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.WorldSetup;
import java.util.List;
import java.util.stream.Stream;

/** Values for a Player in a world of pixels, where the engine's defaults make it a speck that hardly moves. */
public final class PixelPlayer {
    private static final double USUAL_RADIUS = 20;

    // In heights of the Player, and seconds.
    private static final double WALK_SPEED = 3;
    private static final double GRAVITY = 25;
    private static final double JUMP_HEIGHT = 1.28;
    private static final double STEP_HEIGHT = 0.15;
    private static final double STEP_WIDTH = 0.1;

    private PixelPlayer() {}

    /** The keys that it cannot be played without, and does not have. None in a world of metres. */
    public static List<String> leftInMetres(Obj config, WorldSetup world) {
        return Stream.of("radius", "centersDistance", "walkSpeed", "jumpSpeed", "gravity")
                .filter(key -> world.isInPixels() && config.get(key).isNull())
                .filter(key -> !key.equals("gravity") || needsOwnGravity(world))
                .toList();
    }

    /** Adds what is missing to suit what is there, so that it walks briskly and jumps a little over its own height. */
    public static Obj completed(Obj config, WorldSetup world) {
        double radius = config.get("radius").asNumber(USUAL_RADIUS);
        double centersDistance = config.get("centersDistance").asNumber(2 * radius);
        double height = Math.abs(centersDistance) + 2 * Math.abs(radius);
        double jumpHeight = JUMP_HEIGHT * height;
        double jumpSpeed = config.get("jumpSpeed").asNumber(0);
        double suitable = jumpSpeed > 0 && height > 0 ? jumpSpeed * jumpSpeed / (2 * jumpHeight) : GRAVITY * height;
        double gravity = config.get("gravity")
                .asNumber(needsOwnGravity(world) ? suitable : world.gravity().length());
        Obj usual = Obj.EMPTY
                .with("radius", radius)
                .with("centersDistance", centersDistance)
                .with("walkSpeed", WALK_SPEED * height)
                .with("jumpSpeed", Math.sqrt(2 * Math.abs(gravity) * jumpHeight))
                .with("gravity", gravity)
                .with("airControlFactor", 1)
                .with("maxStepHeight", STEP_HEIGHT * height)
                .with("minStepWidth", STEP_WIDTH * height)
                .with("snapToGroundDistance", STEP_HEIGHT * height);
        Obj completed = config;
        for (String key : usual.keys()) {
            if (config.get(key).isNull() && (!key.equals("gravity") || needsOwnGravity(world))) {
                completed =
                        completed.with(key, Math.rint(Math.min(usual.get(key).asNumber(0), Integer.MAX_VALUE)));
            }
        }
        return completed;
    }

    /** A Player takes the world's gravity as pixels. That does only if there is none, or it is a metre's worth of them. */
    private static boolean needsOwnGravity(WorldSetup world) {
        double pull = world.gravity().length();
        return pull > 0 && pull < world.unitsPerMetre();
    }
}
