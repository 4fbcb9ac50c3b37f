package dev.tickwire.ui.scene;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import javafx.scene.input.MouseEvent;

/** Selects what lies wholly in a box, so that the floor under it is left out. */
record MarqueeDrag(SceneViewModel scene, Point start, boolean adding) implements Drag {
    @Override
    public void moveTo(Point point, MouseEvent event) {
        scene.marquee.set(Box.between(start, point));
    }

    @Override
    public void commit() {
        Box box = scene.marquee.get();
        scene.select(scene.sprites().stream().filter(sprite -> box != null && box.contains(sprite.area())), adding);
    }
}
