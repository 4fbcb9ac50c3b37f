package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.input.MouseEvent;

/**
 * Moves the selected entities in the document, with the children that follow them, as one step.
 *
 * @param held the one that snaps; the others keep their places beside it
 */
record MoveDrag(SceneViewModel scene, Sprite held, Point start, Set<String> names) implements Drag {
    MoveDrag(SceneViewModel scene, Sprite held, Point start) {
        this(
                scene,
                held,
                start,
                scene.selectionWithFollowers().map(Sprite::name).collect(Collectors.toSet()));
    }

    @Override
    public void moveTo(Point point, MouseEvent event) {
        Point free = point.minus(start);
        Point by = scene.moveOf(held, free, event.isShortcutDown());
        Point along = Math.abs(free.x()) > Math.abs(free.y()) ? new Point(by.x(), 0) : new Point(0, by.y());
        scene.dragged.set(new SceneViewModel.Offset(names, event.isShiftDown() ? along : by));
    }

    @Override
    public void commit() {
        scene.moveSelection(scene.dragged.get().by());
    }
}
