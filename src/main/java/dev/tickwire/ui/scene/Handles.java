package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Bounds;
import dev.tickwire.model.shape.Frame;
import dev.tickwire.runtime.types.ClassTrait;
import dev.tickwire.runtime.types.EngineClasses;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the one selected entity is resized and rotated by, in a flat view. The handles turn with it. Points are on the screen.
 *
 * @param knob rotates it; null if it cannot be turned in this view
 * @param stem where the line to the knob starts
 */
record Handles(
        Sprite sprite,
        List<Point> frame,
        List<Grip> grips,
        @Nullable Point knob,
        Point stem) {
    /** In pixels. The grips stand off the shape, so that a small one can still be picked up and moved. */
    private static final double CLEARANCE = 6;

    private static final double REACH = 6;
    private static final double STEM = 24;

    /** @param side on each of the shape's own axes, 1 or -1 for the side that it moves, or 0 */
    record Grip(Point at, Vec side) {}

    static Optional<Handles> of(SceneViewModel scene) {
        List<Sprite> selection = !scene.isEditable() || scene.isInPerspective() ? List.of() : scene.selection();
        return selection.size() == 1
                        && selection.get(0).kind() != Figure.Kind.MARKER
                        && scene.dragged.get().names().isEmpty()
                ? Optional.of(of(selection.get(0), scene.viewpoint.get(), scene.camera.get()))
                : Optional.empty();
    }

    private static Handles of(Sprite sprite, Viewpoint view, Camera camera) {
        Frame axes = sprite.figure().frameAt(sprite.position());
        // The two of its axes that lie most nearly in the view.
        List<Vec> shown = Stream.of(Frame.IDENTITY.x(), Frame.IDENTITY.y(), Frame.IDENTITY.z())
                .sorted(Comparator.comparingDouble(
                        axis -> Math.abs(axes.direction(axis).dot(view.inwards()))))
                .limit(2)
                .sorted(Comparator.comparingDouble(axis -> axis.y() + 2 * axis.z()))
                .toList();
        Vec across = shown.get(0);
        Vec up = shown.get(1).times(view.isThreeD() ? 1 : -1);
        Bounds box = sprite.kind() == Figure.Kind.PLANE
                ? Bounds.at(Vec.ZERO)
                : sprite.figure().solid().form.bounds();
        double pixel = 1 / (camera.scale() * view.scale);
        Bounds around = box.grown(CLEARANCE * pixel);
        List<Point> frame = new ArrayList<>();
        List<Grip> grips = new ArrayList<>();
        for (int eighth = 0; eighth < 8; eighth++) {
            double angle = eighth * Math.PI / 4;
            Vec side = across.times(Math.rint(Math.cos(angle))).plus(up.times(Math.rint(Math.sin(angle))));
            Point at = camera.toScreen(view.project(axes.point(pointOn(around, side))));
            frame.add(at);
            grips.add(new Grip(at, side));
        }
        Point knob = camera.toScreen(view.project(axes.point(pointOn(around.grown(STEM * pixel), up))));
        // A game's own class may take its size from anything, and a Player stays upright.
        boolean resizes = sprite.kind() != Figure.Kind.PLANE
                && EngineClasses.of(sprite.spec()).has(ClassTrait.BODY);
        boolean turns = sprite.kind() != Figure.Kind.PLAYER || view == Viewpoint.TOP;
        return new Handles(sprite, frame, resizes ? grips : List.of(), turns ? knob : null, frame.get(2));
    }

    /** The middle of a side, an edge or a corner of a box. */
    static Vec pointOn(Bounds box, Vec side) {
        Vec size = box.size();
        return box.centre().plus(new Vec(side.x() * size.x(), side.y() * size.y(), side.z() * size.z()).times(0.5));
    }

    Optional<Grip> gripAt(Point point) {
        return grips.stream()
                .filter(grip -> grip.at().distanceTo(point) <= REACH)
                .min(Comparator.comparingDouble(grip -> grip.at().distanceTo(point)));
    }

    boolean isKnobAt(Point point) {
        return knob != null && knob.distanceTo(point) <= REACH + 2;
    }
}
