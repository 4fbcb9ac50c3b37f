package dev.tickwire.ui.debug;

import dev.tickwire.sim.Step;
import java.util.function.IntConsumer;

/** The real game behind the take on show. It does what a recording cannot. */
public interface RunningGame {
    /** Gives it an input for its next tick, or tells the user why not. */
    void perform(Step step);

    /** Starts its level over. */
    void restart();

    /** Has it make one more tick, and then tells the number of its last. */
    void advance(IntConsumer then);

    /** Holds it, and tells the number of its last tick once it stands. */
    void hold(IntConsumer then);
}
