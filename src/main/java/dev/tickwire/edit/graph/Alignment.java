package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;

/** A line of a box that others can be lined up on. */
public enum Alignment {
    LEFT(Axis.HORIZONTAL, 0),
    CENTRE(Axis.HORIZONTAL, 0.5),
    RIGHT(Axis.HORIZONTAL, 1),
    TOP(Axis.VERTICAL, 0),
    MIDDLE(Axis.VERTICAL, 0.5),
    BOTTOM(Axis.VERTICAL, 1);

    private final Axis axis;
    private final double share;

    Alignment(Axis axis, double share) {
        this.axis = axis;
        this.share = share;
    }

    Axis axis() {
        return axis;
    }

    double lineOf(Box box) {
        return axis.start(box) + share * axis.extent(box);
    }
}
