package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.debug.Debugger;
import java.util.Set;

/** Carries an entity of the running level: along the whole way while it plays, and while it is paused to where it is let go. */
final class CarryDrag implements Drag {
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final Sprite carried;
    private final Point start;
    private Point by = Point.ORIGIN;
    private int sentInTick = -1;

    CarryDrag(SceneViewModel scene, Debugger debugger, Sprite carried, Point start) {
        this.scene = scene;
        this.debugger = debugger;
        this.carried = carried;
        this.start = start;
    }

    @Override
    public void moveTo(Point point, boolean straight) {
        by = scene.snapped(point.minus(start));
        int tick = debugger.moment().get().position().tick();
        if (!debugger.playing().get()) {
            scene.dragged.set(new SceneViewModel.Offset(Set.of(carried.name()), by));
        } else if (tick != sentInTick) {
            sentInTick = tick;
            commit();
        }
    }

    /** An entity that the level removed on the way is no longer carried. */
    @Override
    public void commit() {
        if (scene.sprites().stream().anyMatch(sprite -> sprite.name().equals(carried.name()))) {
            Viewpoint view = scene.viewpoint.get();
            debugger.perform(
                    new Step.Move(carried.name(), view.shown(carried.position().plus(view.lift(by)))));
        }
    }
}
