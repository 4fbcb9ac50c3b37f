package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import java.util.List;

/** A physics library. A step's result follows from its arguments alone: a solver remembers nothing but shapes. */
interface Solver {
    /** Shapes are made this much larger, so that bodies that a level puts exactly against each other touch. */
    double SWELLING = 1 + 1e-6;

    /** In metres. No shape is smaller, since the libraries refuse one without a size. */
    double LEAST_SIZE = 1e-4;

    /**
     * Finds where the bodies of each meeting touch, and moves those that can be pushed.
     *
     * @param bodies all that are to move, and all others that they meet
     */
    void step(List<Rigid> bodies, List<Meeting> meetings, Vec gravity, double seconds);
}
