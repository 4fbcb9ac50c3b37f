package dev.tickwire.ui.scene;

import dev.tickwire.edit.Point;
import java.util.function.Consumer;
import javafx.scene.input.MouseEvent;

/** Pans or orbits, by telling how far the mouse has gone on the screen since it last told. */
final class CameraDrag implements Drag {
    private final Consumer<Point> moved;
    private Point last;

    CameraDrag(MouseEvent from, Consumer<Point> moved) {
        this.moved = moved;
        last = new Point(from.getX(), from.getY());
    }

    @Override
    public void moveTo(Point point, MouseEvent event) {
        Point now = new Point(event.getX(), event.getY());
        moved.accept(now.minus(last));
        last = now;
    }
}
