package dev.tickwire.sim.explore;

import dev.tickwire.model.Phrases;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.plan.Program;
import dev.tickwire.sim.Simulation;
import dev.tickwire.sim.expect.Coverage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What an exploration found.
 *
 * @param goal null if none was given
 * @param events the bus events that play caused, in the order of the alphabet
 * @param outOfReach sentences on what only the game's own code can set off
 */
public record Exploration(
        @Nullable String goal,
        List<Finding> findings,
        List<String> events,
        List<Survey> levels,
        List<String> outOfReach,
        Effort effort) {

    /**
     * What play reached in one level, and what not.
     *
     * @param visited the centre of each square or cube of the grid that the Player has been in
     * @param stood a point in each of those where its feet were on the ground
     * @param square the width of a square
     * @param triggers how many triggers and pickups it has
     */
    public record Survey(
            Program program,
            List<Vec> visited,
            List<Vec> stood,
            double square,
            int triggers,
            List<String> missedTriggers,
            List<Coverage.Missed> missedNodes) {
        public String summary() {
            return (triggers - missedTriggers.size()) + " of "
                    + Phrases.count(triggers, "trigger or pickup", "triggers and pickups") + ", and "
                    + (missedNodes.isEmpty() ? "every node" : "all but " + Phrases.count(missedNodes.size(), "node"));
        }
    }

    /**
     * How much was searched.
     *
     * @param ranDry whether it stopped because nothing new turned up any more, and not for its budget
     * @param suspects how many states were searched for a dead end
     * @param untested how many more would have been, with a larger budget
     * @param unlisted how many findings were left out, as there were many of their kind
     */
    public record Effort(
            long ticks, int places, int states, boolean ranDry, int suspects, int untested, int unlisted) {}

    public boolean has(Finding.Kind kind) {
        return findings.stream().anyMatch(finding -> finding.kind() == kind);
    }

    /** Whether the goal, if there is one, was reached, and no script error was found. */
    public boolean isFine() {
        return (goal == null || has(Finding.Kind.GOAL)) && !has(Finding.Kind.ERROR);
    }

    /** What to say of a goal that was not found; null if there is nothing to say. */
    public @Nullable String miss() {
        String more = effort.ranDry() ? "" : " A longer search may find it.";
        return goal == null || has(Finding.Kind.GOAL)
                ? null
                : "No way to \"" + goal + "\" was found. That does not prove that there is none." + more;
    }

    /** How much was searched, in a sentence or two. */
    public String summary() {
        String text = String.format(
                Locale.ROOT,
                "Played %,d ticks, which is %,d minutes, through %s and %s of the logic, until %s.",
                effort.ticks(),
                Math.round(effort.ticks() * Simulation.TICK_SECONDS / 60),
                Phrases.count(effort.places(), "place"),
                Phrases.count(effort.states(), "state"),
                effort.ranDry() ? "nothing new turned up" : "the budget was spent");
        if (effort.suspects() + effort.untested() > 0) {
            text += " Tried " + Phrases.count(effort.suspects(), "state") + " for a dead end"
                    + (effort.untested() > 0 ? ", and had no budget for " + effort.untested() + " more." : ".");
        }
        return text
                + (effort.unlisted() > 0
                        ? " " + Phrases.count(effort.unlisted(), "more finding is", "more findings are")
                                + " not listed."
                        : "");
    }
}
