package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves the selected entities in the document, as one step. */
record MoveDrag(SceneViewModel scene, Point start, Set<String> names) implements Drag {
    MoveDrag(SceneViewModel scene, Point start) {
        this(scene, start, scene.selection().stream().map(Sprite::name).collect(Collectors.toSet()));
    }

    @Override
    public void moveTo(Point point, boolean straight) {
        double dx = point.x() - start.x();
        double dy = point.y() - start.y();
        Point by = !straight ? new Point(dx, dy) : Math.abs(dx) > Math.abs(dy) ? new Point(dx, 0) : new Point(0, dy);
        scene.dragged.set(new SceneViewModel.Offset(names, scene.snapped(by)));
    }

    @Override
    public void commit() {
        scene.moveSelection(scene.dragged.get().by());
    }
}
