package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.level.Followers;
import dev.tickwire.edit.level.Rotations;
import dev.tickwire.model.Entity;
import dev.tickwire.model.Value;
import dev.tickwire.model.Vec;
import dev.tickwire.model.shape.Rotation;
import dev.tickwire.runtime.Words;
import javafx.scene.input.MouseEvent;

/** Turns an entity about its position, and about the axis that a flat view looks along. */
record RotateDrag(SceneViewModel scene, Sprite sprite, Point start) implements Drag {
    @Override
    public void moveTo(Point point, MouseEvent event) {
        Viewpoint view = scene.viewpoint.get();
        Rotation before = sprite.figure().rotation().unit();
        double sense = view.inwards().dot(new Vec(1, 1, 1));
        Vec axis = view.inwards().times(sense);
        double old = Math.toDegrees(2 * Math.atan2(before.axis().dot(axis), before.w()));
        double dragged = old + sense * (bearingOf(point) - bearingOf(start));
        double angle = Math.IEEEremainder(scene.grid.angle(dragged, event.isShortcutDown()), 360);
        double turn = Math.IEEEremainder(angle - old, 360);
        Value rotation = view.isThreeD()
                ? Rotations.toJson(before.spunBy(axis.times(Math.toRadians(turn))))
                : Value.of(Math.toRadians(angle));
        Entity turned = Math.abs(turn) < 1e-6
                ? sprite.spec()
                : new Entity(sprite.spec().json().with("rotation", rotation));
        scene.draft.set(new SceneViewModel.Draft(
                Followers.along(sprite.replacing(turned), view.isThreeD()),
                "Rotation " + Words.of(Value.of(angle)) + "°"));
    }

    /** In degrees, clockwise on the screen. */
    private double bearingOf(Point point) {
        return Math.toDegrees(
                Math.atan2(point.y() - sprite.at().y(), point.x() - sprite.at().x()));
    }

    @Override
    public void commit() {
        scene.applyDraft("Rotate");
    }
}
