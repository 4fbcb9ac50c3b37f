package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.expr.ScriptError;

/** Calls that run the game's own classes, which may throw anything. */
final class EngineCalls {
    private EngineCalls() {}

    /** @throws ScriptError in place of whatever the call throws, so that the run reports it and goes on */
    static void run(Runnable call) {
        String failure = Js.failureOf(call);
        if (failure != null) {
            throw new ScriptError("the engine threw: " + failure);
        }
    }
}
