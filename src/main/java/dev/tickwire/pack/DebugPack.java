package dev.tickwire.pack;

import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What the {@code tickwire.js} of {@code export --debug} exports. Whatever only this class reaches is not in the ordinary one. */
public final class DebugPack {
    private DebugPack() {}

    @JSExport
    public static Installation install(JSObject gg, JSObject world, JSObject options) {
        Game game = new Game(new Engine(gg, world), options);
        game.gatekeeper =
                Js.isTruthy(Js.get(options, "editor")) ? new EditorLink(game, options) : new Recorder(game, options);
        return new Installation(game);
    }
}
