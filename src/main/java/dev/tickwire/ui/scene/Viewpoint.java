package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import java.util.List;

/** A flat view of a level. Its drawing is in canvas units: pixels of a 2D level, or a set fraction of a metre. */
enum Viewpoint {
    FLAT("x", "y", 1, 1),
    TOP("x", "y", -1, 80),
    FRONT("x", "z", -1, 80),
    SIDE("y", "z", -1, 80);

    static final List<Viewpoint> OF_3D = List.of(TOP, FRONT, SIDE);

    /** Canvas units to one of the level's. */
    final double scale;

    private final String across;
    private final String upright;
    private final double downwards;

    /** @param downwards 1 if the upright axis points down the screen, -1 if up */
    Viewpoint(String across, String upright, double downwards, double scale) {
        this.across = across;
        this.upright = upright;
        this.downwards = downwards;
        this.scale = scale;
    }

    boolean isThreeD() {
        return this != FLAT;
    }

    Point project(Vec place) {
        return new Point(along(across, place) * scale, along(upright, place) * downwards * scale);
    }

    /** The place in the plane through the origin that is drawn there. */
    Vec lift(Point point) {
        return Vec.of(Obj.EMPTY.with(across, point.x() / scale).with(upright, point.y() * downwards / scale));
    }

    /** The two coordinates that this view shows. */
    Obj shown(Vec place) {
        return Obj.EMPTY
                .with(across, PropertyEdits.tidy(along(across, place)))
                .with(upright, PropertyEdits.tidy(along(upright, place)));
    }

    /** Which way the axes point, such as {@code x →  y ↓}. */
    String legend() {
        return across + " →  " + upright + (downwards > 0 ? " ↓" : " ↑");
    }

    private static double along(String axis, Vec place) {
        return axis.equals("x") ? place.x() : axis.equals("y") ? place.y() : place.z();
    }
}
