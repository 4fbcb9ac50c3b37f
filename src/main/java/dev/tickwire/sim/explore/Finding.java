package dev.tickwire.sim.explore;

import dev.tickwire.model.Obj;
import dev.tickwire.sim.Scenario;

/**
 * Something that play can bring about, with a run that shows it in its last tick.
 *
 * @param name a file name for it, without an ending, that no other finding of its exploration has
 * @param scenario it names no level. That of an error fails for as long as the error occurs; the others pass
 */
public record Finding(Kind kind, String words, String name, Scenario scenario) {
    /** The content of its scenario file. */
    public Obj toJson(String levelPath) {
        return new Scenario(levelPath, scenario.ticks(), scenario.seed(), true, scenario.steps(), scenario.expect())
                .toJson();
    }

    /** In the order in which they are listed. */
    public enum Kind {
        GOAL("goal"),
        ERROR("error"),
        DEAD_END("dead-end"),
        FALL("fall"),
        /** A bus event that was caused, where no goal is given. */
        EVENT("event");

        public final String label;

        Kind(String label) {
            this.label = label;
        }
    }
}
