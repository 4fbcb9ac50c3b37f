package dev.tickwire.pack;

import dev.tickwire.pack.engine.Js;
import dev.tickwire.runtime.LevelRun;
import dev.tickwire.runtime.World;
import dev.tickwire.runtime.plan.Program;
import org.teavm.jso.JSObject;

/** Gives each level that is loaded its {@link Gate}. This one keeps nothing; the debug pack has a {@link Recorder}. */
class Gatekeeper {
    /** @param source the level or the exported game, as the game gave it */
    Gate open(Program program, JSObject source, World world, int seed) {
        return new Gate(new LevelRun(program, world, seed));
    }

    void unloaded(LoadedLevel level) {}

    String recording() {
        throw refusal();
    }

    void download(JSObject name) {
        throw refusal();
    }

    static RuntimeException refusal() {
        return Js.error("this tickwire.js cannot record or connect; export again with --debug");
    }
}
