package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.runtime.catalog.WorldSetup;
import java.util.List;

/**
 * From where a level is seen. A flat view's drawing is in canvas units: pixels of a 2D level, or a set fraction of a metre.
 * The perspective has a camera of its own, and for nudging and steering the axes of the view from the top.
 */
enum Viewpoint {
    FLAT('x', 'y', 1, 1),
    FLAT_IN_METRES('x', 'y', 1, 80),
    PERSPECTIVE('x', 'y', -1, 80),
    TOP('x', 'y', -1, 80),
    FRONT('x', 'z', -1, 80),
    SIDE('y', 'z', -1, 80);

    static final List<Viewpoint> OF_3D = List.of(PERSPECTIVE, TOP, FRONT, SIDE);

    /** A 2D level with fewer units to the metre is too small to be drawn a pixel to the unit. */
    private static final double FEWEST_PIXELS_PER_METRE = 10;

    /** Canvas units to one of the level's. */
    final double scale;

    private final char across;
    private final char upright;
    private final double downwards;

    /** @param downwards 1 if the upright axis points down the screen, -1 if up */
    Viewpoint(char across, char upright, double downwards, double scale) {
        this.across = across;
        this.upright = upright;
        this.downwards = downwards;
        this.scale = scale;
    }

    /** This one if it suits a world, else the usual one for that. */
    Viewpoint suiting(WorldSetup world) {
        if (world.threeD()) {
            return isThreeD() ? this : PERSPECTIVE;
        }
        return world.unitsPerMetre() < FEWEST_PIXELS_PER_METRE ? FLAT_IN_METRES : FLAT;
    }

    boolean isThreeD() {
        return compareTo(PERSPECTIVE) >= 0;
    }

    Point project(Vec place) {
        return new Point(along(across, place) * scale, along(upright, place) * downwards * scale);
    }

    Box project(Bounds box) {
        return Box.between(
                project(new Vec(box.minX(), box.minY(), box.minZ())),
                project(new Vec(box.maxX(), box.maxY(), box.maxZ())));
    }

    /** The place in the plane through the origin that is drawn there. */
    Vec lift(Point point) {
        return axis(across, point.x() / scale).plus(axis(upright, point.y() * downwards / scale));
    }

    /** The unit vector about which a positive turn looks clockwise. */
    Vec inwards() {
        return axis(across, 1).cross(axis(upright, downwards));
    }

    /** The two coordinates that this view shows. */
    Obj shown(Vec place) {
        return Obj.EMPTY
                .with(String.valueOf(across), PropertyEdits.tidy(along(across, place)))
                .with(String.valueOf(upright), PropertyEdits.tidy(along(upright, place)));
    }

    /** Which way the axes point, such as {@code x →  y ↓}. */
    String legend() {
        return this == PERSPECTIVE ? "z ↑" : across + " →  " + upright + (downwards > 0 ? " ↓" : " ↑");
    }

    private static double along(char axis, Vec place) {
        return axis == 'x' ? place.x() : axis == 'y' ? place.y() : place.z();
    }

    private static Vec axis(char axis, double length) {
        return new Vec(axis == 'x' ? length : 0, axis == 'y' ? length : 0, axis == 'z' ? length : 0);
    }
}
