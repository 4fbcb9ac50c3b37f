package dev.tickwire.pack.engine;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Pauses a world on the editor's behalf. A pause that the game made itself is left to the game to end. */
public final class WorldPause {
    private final JSObject world;
    private boolean own;

    WorldPause(JSObject world) {
        this.world = world;
    }

    public void begin() {
        own |= pause(world);
    }

    public void end() {
        if (own) {
            own = false;
            resume(world);
        }
    }

    /** A paused world draws nothing by itself. */
    public void draw() {
        draw(world);
    }

    @JSBody(
            params = "world",
            script = "if (world.isPaused || world.isRunning === false) return false; world.pauseWorld(); return true;")
    private static native boolean pause(JSObject world);

    @JSBody(params = "world", script = "world.resumeWorld();")
    private static native void resume(JSObject world);

    @JSBody(
            params = "world",
            script =
                    "world.renderers.forEach(function(each) { if (each.active !== false) each.tick$.next([world.worldTime, 0]); });")
    private static native void draw(JSObject world);
}
