package dev.tickwire.pack.engine;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What draws an entity or makes its sound. An entity that has no such thing of its own, such as a Glb, is served by its parts. */
public final class GgLooks {

    private GgLooks() {}

    /** The outermost that have this member, among an entity and all that is in it. */
    @JSBody(
            params = {"entity", "member"},
            script =
                    "var found = []; function seek(part) { if (member in part) found.push(part); else part.children.forEach(seek); } seek(entity); return found;")
    public static native JSObject[] partsWith(GgEntity entity, String member);

    @JSBody(
            params = {"source", "order"},
            script = "source[order]();")
    public static native void call(JSObject source, String order);

    /** Null if it has no animations. */
    @JSBody(params = "display", script = "return display.animationNames || null;")
    public static native String @Nullable [] animationsOf(JSObject display);

    /** The engine goes on with an animation that is asked for again, even one that has run to its end. */
    @JSBody(
            params = {"display", "name", "loop", "speed", "blend"},
            script = """
            if (!name || (!loop && display.currentAnimationName === name)) display.stopAnimation(name ? 0 : blend);
            if (name) display.playAnimation(name, {loop: !!loop, timeScale: speed, fadeDuration: blend});""")
    public static native void animate(JSObject display, String name, boolean loop, double speed, double blend);

    /**
     * Nothing in the engine says whether a controller or the game's class advances an animation, so this watches for that.
     *
     * @return to be given each tick's seconds, with which it advances the animation if nobody else has; or nothing, to end the watch
     */
    @JSBody(params = "display", script = """
            var update = display.updateAnimations, driven = false;
            var watch = display.updateAnimations = function(seconds) { driven = true; update.call(display, seconds); };
            return function(seconds) {
              if (seconds === null) { if (display.updateAnimations === watch) display.updateAnimations = update; }
              else if (!driven) display.updateAnimations(seconds);
              driven = false;
            };""")
    public static native JSObject driverOf(JSObject display);
}
