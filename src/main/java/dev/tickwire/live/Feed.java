package dev.tickwire.live;

import dev.tickwire.model.Obj;
import dev.tickwire.sim.recording.Take;

/**
 * A level or project that the connected game has loaded, as it was when the game last told its state.
 *
 * @param level its number in the game, which outlasts edits
 * @param source as the game has it: a level, or the content of {@code tickwire.game.json}
 * @param gap why its take no longer grows with the game; empty if it does
 * @param refusal why the last edit did not take effect; empty if it did
 */
public record Feed(int level, Take take, Obj source, String gap, String refusal) {
    /** Whether it was loaded as a project. */
    public boolean isProject() {
        return !take.program().game().names().isEmpty();
    }
}
