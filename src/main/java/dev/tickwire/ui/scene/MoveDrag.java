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
        Point by = point.minus(start);
        Point along = Math.abs(by.x()) > Math.abs(by.y()) ? new Point(by.x(), 0) : new Point(0, by.y());
        scene.dragged.set(new SceneViewModel.Offset(names, scene.snapped(straight ? along : by)));
    }

    @Override
    public void commit() {
        scene.moveSelection(scene.dragged.get().by());
    }
}
