package dev.tickwire.pack;

import dev.tickwire.model.Bool;
import dev.tickwire.model.Null;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Scenario;
import java.util.Random;

/** Makes recordings with the debug pack, on the engine's double. */
public final class Playtests {
    private Playtests() {}

    /** The text of a recording in which the game does what the scenario says, with frames of 5 to 34 ms. */
    public static String of(Program program, Scenario scenario) {
        return of(program, scenario, Null.NULL);
    }

    static String of(Program program, Scenario scenario, Value types) {
        Random frames = new Random(scenario.seed());
        Recording played = new Recording(program, scenario, () -> 5 + frames.nextInt(30));
        return JavaScript.call(
                        JavaScript.FOLDER.resolve("replay.js"),
                        "replay",
                        played.toJson(types).with("record", Bool.TRUE))
                .get("recording")
                .asText("");
    }
}
