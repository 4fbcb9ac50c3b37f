package dev.tickwire.sim.physics;

import dev.tickwire.model.Vec;
import java.util.List;

/** A physics library. A step's result follows from its arguments alone: a solver remembers nothing but shapes. */
interface Solver {
    /** Shapes are made this much larger, so that bodies that a level puts exactly against each other touch. */
    double SWELLING = 1 + 1e-6;

    /** In metres. No shape is smaller, since the libraries refuse one without a size. */
    double LEAST_SIZE = 1e-4;

    double EASY_MASS_RATIO = 4;
    /** A step may cost as much as one with this many meetings, before it makes do with its usual rounds. */
    int AFFORDABLE_MEETINGS = 1000;

    /**
     * Finds where the bodies of each meeting touch, and moves those that can be pushed.
     *
     * @param bodies all that are to move, and all others that they meet
     */
    void step(List<Rigid> bodies, List<Meeting> meetings, Vec gravity, double seconds);

    /**
     * How many times its usual rounds a step needs. A round passes only a light body's share of an impulse through it, so
     * a heavy body that leans on a light one takes more, as far as a step can afford them.
     */
    static int effort(List<Meeting> meetings) {
        double ratio = meetings.stream().mapToDouble(Meeting::massRatio).max().orElse(1);
        return (int) Math.max(1, Math.min(ratio / EASY_MASS_RATIO, AFFORDABLE_MEETINGS / (meetings.size() + 1.0)));
    }
}
