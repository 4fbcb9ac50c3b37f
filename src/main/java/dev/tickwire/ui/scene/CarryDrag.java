package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import dev.tickwire.sim.Step;
import dev.tickwire.ui.debug.Debugger;
import java.util.Set;
import javafx.scene.input.MouseEvent;

/** Carries an entity of the running level: along the whole way while it plays, and while it is paused to where it is let go. */
final class CarryDrag implements Drag {
    private final SceneViewModel scene;
    private final Debugger debugger;
    private final RunKeys keys;
    private final Sprite carried;
    private final Point start;
    private Point by = Point.ORIGIN;
    private int sentInTick = -1;

    CarryDrag(SceneViewModel scene, Debugger debugger, RunKeys keys, Sprite carried, Point start) {
        this.scene = scene;
        this.debugger = debugger;
        this.keys = keys;
        this.carried = carried;
        this.start = start;
    }

    @Override
    public void moveTo(Point point, MouseEvent event) {
        by = scene.moveOf(carried, point.minus(start), event.isShortcutDown());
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
            keys.takeOver();
            debugger.perform(
                    new Step.Move(carried.name(), view.shown(carried.position().plus(view.lift(by)))));
        }
    }
}
