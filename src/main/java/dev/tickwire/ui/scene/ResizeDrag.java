package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.PropertyEdits;
import dev.tickwire.edit.level.Sizes;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.model.shape.Shape;
import dev.tickwire.runtime.Words;
import dev.tickwire.runtime.types.EngineClasses;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.input.MouseEvent;

/**
 * Drags a side or a corner of an entity's shape, while the opposite one stays.
 *
 * @param side as a {@link Handles.Grip} has it
 */
record ResizeDrag(SceneViewModel scene, Sprite sprite, Vec side, Point start) implements Drag {
    private static final List<Vec> AXES = List.of(Frame.IDENTITY.x(), Frame.IDENTITY.y(), Frame.IDENTITY.z());

    @Override
    public void moveTo(Point point, MouseEvent event) {
        boolean threeD = scene.viewpoint.get().isThreeD();
        Bounds before = sprite.figure().solid().form.bounds();
        Vec growth = Vec.ZERO;
        for (Vec axis : AXES) {
            double size = before.size().dot(axis);
            if (side.dot(axis) != 0 && size > 0) {
                double wanted = sizeAlong(axis.times(side.dot(axis)), size, point, event.isShortcutDown());
                growth = growth.plus(axis.times(wanted / size - 1));
            }
        }
        Vec factors = new Vec(1, 1, 1).plus(growth);
        Entity resized = Sizes.scaled(sprite.spec(), event.isShiftDown() ? Sizes.even(factors) : factors, threeD);
        Shape after = Shape.unturned(EngineClasses.of(resized).shapeOf(resized), threeD);
        if (after != null) {
            Vec opposite = side.times(-1);
            Vec shift = Handles.pointOn(before, opposite).minus(Handles.pointOn(after.bounds(), opposite));
            String size = AXES.stream()
                    .limit(threeD ? 3 : 2)
                    .map(axis -> Words.of(
                            Value.of(PropertyEdits.tidy(after.bounds().size().dot(axis)))))
                    .collect(Collectors.joining(" × "));
            Entity moved =
                    PropertyEdits.moved(resized, sprite.figure().rotation().turn(shift), threeD);
            scene.draft.set(new SceneViewModel.Draft(sprite.replacing(moved), "Size " + size));
        }
    }

    /** A side that runs along the grid snaps to its lines; of a slanted one, the size snaps. */
    private double sizeAlong(Vec outwards, double size, Point point, boolean opposite) {
        Viewpoint view = scene.viewpoint.get();
        Frame frame = sprite.figure().frameAt(sprite.position());
        Vec way = frame.direction(outwards);
        Vec shown = way.across(view.inwards());
        double by = view.lift(point.minus(start)).dot(shown) / shown.dot(shown);
        boolean alongGrid = AXES.stream().anyMatch(axis -> Math.abs(axis.dot(way)) > 1 - 1e-9);
        double edge = frame.point(Handles.pointOn(sprite.figure().solid().form.bounds(), outwards))
                .dot(way);
        double wanted = alongGrid && scene.grid.isSnapping(opposite)
                ? size + scene.grid.length(edge + by, opposite) - edge
                : scene.grid.length(size + by, opposite);
        return Math.max(wanted, Math.min(size, scene.grid.step()));
    }

    @Override
    public void commit() {
        scene.applyDraft("Resize");
    }
}
