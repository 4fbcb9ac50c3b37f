package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;

/** A direction on the canvas. */
public enum Axis {
    HORIZONTAL,
    VERTICAL;

    double start(Box box) {
        return this == HORIZONTAL ? box.x() : box.y();
    }

    double extent(Box box) {
        return this == HORIZONTAL ? box.width() : box.height();
    }

    Point offset(double distance) {
        return this == HORIZONTAL ? new Point(distance, 0) : new Point(0, distance);
    }
}
