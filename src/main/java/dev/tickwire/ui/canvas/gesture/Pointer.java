package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/** Where the mouse is, in the view and on the canvas, and which modifiers are held. */
record Pointer(Point onScreen, Point at, boolean shift, boolean shortcut, boolean alt) {
    static Pointer of(MouseEvent event, Camera camera) {
        Point onScreen = new Point(event.getX(), event.getY());
        return new Pointer(
                onScreen, camera.toCanvas(onScreen), event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
    }

    /** Whether what is chosen now joins the selection rather than replacing it. */
    boolean extending() {
        return shift || shortcut;
    }

    /** The selection after some things are chosen: Shift adds them to it, and the shortcut key toggles them. */
    <T> Set<T> choose(Set<T> selected, Stream<T> chosen) {
        Set<T> next = new LinkedHashSet<>(extending() ? selected : Set.of());
        chosen.forEach(thing -> {
            if (!next.add(thing) && shortcut) {
                next.remove(thing);
            }
        });
        return next;
    }

    Pointer withoutKeys() {
        return new Pointer(onScreen, at, false, false, false);
    }

    /** The same place on screen after the camera has moved. */
    Pointer seenBy(Camera camera) {
        return new Pointer(onScreen, camera.toCanvas(onScreen), shift, shortcut, alt);
    }
}
