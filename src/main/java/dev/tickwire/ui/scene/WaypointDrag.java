package dev.tickwire.ui.scene;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Vec;
import dev.tickwire.runtime.Words;
import javafx.scene.input.MouseEvent;

/** Moves a waypoint, or a new one, within the plane of a flat view. */
record WaypointDrag(SceneViewModel scene, Waypoints.Handle handle, Point start) implements Drag {
    @Override
    public void moveTo(Point point, MouseEvent event) {
        Viewpoint view = scene.viewpoint.get();
        Vec from = handle.place();
        if (handle.adds()) {
            from = from.plus(
                    scene.grid.place(from, event.isShortcutDown()).minus(from).across(view.inwards()));
        }
        Point free = point.minus(start);
        Point along = Math.abs(free.x()) > Math.abs(free.y()) ? new Point(free.x(), 0) : new Point(0, free.y());
        Vec by = scene.grid.move(from, view.lift(event.isShiftDown() ? along : free), event.isShortcutDown());
        Vec place = from.plus(by.across(view.inwards()));
        Edit edit = handle.adds()
                ? handle.route().insert(handle.index(), place, view.isThreeD())
                : handle.route().move(handle.index(), place, view.isThreeD());
        scene.draft.set(
                new SceneViewModel.Draft(edit, "Waypoint " + handle.index() + " at " + Words.of(view.shown(place))));
    }

    @Override
    public void commit() {
        scene.applyDraft(handle.adds() ? "Add waypoint" : "Move waypoint");
    }
}
