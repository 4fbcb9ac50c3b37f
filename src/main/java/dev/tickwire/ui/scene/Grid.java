package dev.tickwire.ui.scene;

import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.model.Vec;
import java.util.function.DoubleSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The round lengths and angles that drags keep to. Lengths get finer as the user zooms in, and are in the level's units. */
final class Grid {
    /** In pixels of the screen. */
    private static final double FINEST_CELL = 18;

    private static final double FINEST_STEP = 0.7;

    /** In degrees. */
    private static final double SNAPPED_ANGLE = 15;

    /** The switch. A drag with the shortcut key held does the opposite. */
    final BooleanProperty snaps = new SimpleBooleanProperty();

    private final DoubleSupplier pixelsPerUnit;

    Grid(DoubleSupplier pixelsPerUnit) {
        this.pixelsPerUnit = pixelsPerUnit;
    }

    /** The distance between the lines that are drawn: 1, 2 or 5 times a power of ten. */
    double cell() {
        double least = FINEST_CELL / pixelsPerUnit.getAsDouble();
        double power = powerOfTenFrom(least);
        return power / 5 >= least ? power / 5 : power / 2 >= least ? power / 2 : power;
    }

    /** What a nudge moves by, and a drag that does not snap: about a pixel. */
    double step() {
        return powerOfTenFrom(FINEST_STEP / pixelsPerUnit.getAsDouble());
    }

    /** @param opposite whether the key is held that turns the switch round */
    boolean isSnapping(boolean opposite) {
        return snaps.get() != opposite;
    }

    double length(double length, boolean opposite) {
        return multiple(length, isSnapping(opposite) ? cell() : step());
    }

    Vec place(Vec place, boolean opposite) {
        return new Vec(length(place.x(), opposite), length(place.y(), opposite), length(place.z(), opposite));
    }

    double angle(double degrees, boolean opposite) {
        return multiple(degrees, isSnapping(opposite) ? SNAPPED_ANGLE : 1);
    }

    /** How far something goes that is dragged from a place: by whole steps, or when snapping to a crossing of the grid. */
    Vec move(Vec from, Vec by, boolean opposite) {
        return isSnapping(opposite) ? place(from.plus(by), opposite).minus(from) : place(by, opposite);
    }

    private static double multiple(double value, double unit) {
        return PropertyEdits.tidy(Math.rint(value / unit) * unit);
    }

    private static double powerOfTenFrom(double least) {
        return Math.pow(10, Math.ceil(Math.log10(least)));
    }
}
