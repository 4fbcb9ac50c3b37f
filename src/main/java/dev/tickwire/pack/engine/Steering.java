package dev.tickwire.pack.engine;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** The game's controllers of a Player, which go on to the Player of each new level, also past a level that has none. */
public final class Steering {
    private static final String CROUCHING = "isCrouching";

    private final JSArray<JSObject> controllers = new JSArray<>();
    private final Engine engine;
    private @Nullable GgEntity player;

    /** @param given a controller, or nothing; others are found by the Player that they hold */
    public Steering(Engine engine, JSObject given) {
        this.engine = engine;
        if (!Js.isNothing(given)) {
            controllers.push(given);
        }
    }

    /** @param next the first Player of the level that has just been built; null if it has none */
    public void passTo(GgEntity level, @Nullable GgEntity next) {
        if (player != null && next != null) {
            engine.handOver(player, next);
            if (Js.isTruthy(Js.get(player, CROUCHING))) {
                Js.assign(next, CROUCHING, Js.get(player, CROUCHING));
            }
        } else {
            swap(Js.get(level, "world"), controllers, player, next);
        }
        player = next;
    }

    /** A controller tells its character only of changes, so one that had none is asked what is held by now. */
    @JSBody(
            params = {"world", "controllers", "gone", "next"},
            script = """
    function now(source, take) { if (source) source.subscribe(take).unsubscribe(); }
    if (gone) world.children.forEach(function(holder) {
        if (holder.character !== gone) return;
        holder.character = null;
        controllers.push(holder);
    });
    if (next) controllers.splice(0).forEach(function(holder) {
        if (holder.character && !holder.character.disposed) return;
        holder.character = next;
        if (holder.active === false) return;
        now(holder.directionsInput && holder.directionsInput.direction$, function(way) {
            next.moveDirection = typeof next.moveDirection === 'number' ? way.x : {x: way.x, y: way.y, z: 0};
        });
        now(holder.options && holder.options.runKey && world.keyboardInput.bind(holder.options.runKey), function(down) { next.isRunning = down; });
    });""")
    private static native void swap(
            JSObject world, JSObject controllers, @Nullable GgEntity gone, @Nullable GgEntity next);
}
