package dev.tickwire.pack;

import dev.tickwire.pack.engine.Engine;
import dev.tickwire.pack.engine.Js;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What {@code tickwire.js} exports. {@code tickwire.d.ts} describes all of the API for its users. */
public final class Pack {
    private Pack() {}

    @JSExport
    public static Installation install(JSObject gg, JSObject world, JSObject options) {
        if (Js.isTruthy(Js.get(options, "record")) || Js.isTruthy(Js.get(options, "editor"))) {
            throw Gatekeeper.refusal();
        }
        return new Installation(new Game(new Engine(gg, world), options));
    }
}
