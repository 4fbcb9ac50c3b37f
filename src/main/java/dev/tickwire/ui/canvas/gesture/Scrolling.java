package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Camera;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;

/**
 * A wheel and a pinch zoom at the pointer, and two fingers pan. Where the system reports a touchpad as a wheel, the user
 * can have all scrolling pan; with the shortcut key it then still zooms, which is how such systems report a pinch.
 */
public final class Scrolling {
    /** A wheel's notch of 40 pixels zooms by about 15%. */
    private static final double ZOOM_PER_PIXEL = 0.0035;

    /** What scrolling moves. Distances are in pixels of the screen. */
    public interface Target {
        void pan(double dx, double dy);

        void zoom(double factor, Point onScreen);
    }

    private record Flat(ObjectProperty<Camera> camera) implements Target {
        @Override
        public void pan(double dx, double dy) {
            camera.set(camera.get().panned(dx, dy));
        }

        @Override
        public void zoom(double factor, Point onScreen) {
            camera.set(camera.get().zoomed(factor, onScreen));
        }
    }

    private final Target target;
    private final BooleanProperty alwaysPans = new SimpleBooleanProperty();
    private boolean fingersDown;

    public Scrolling(ObjectProperty<Camera> camera, Node surface) {
        this(new Flat(camera), surface);
    }

    public Scrolling(Target target, Node surface) {
        this.target = target;
        surface.addEventHandler(ScrollEvent.SCROLL_STARTED, event -> fingersDown = true);
        surface.addEventHandler(ScrollEvent.SCROLL_FINISHED, event -> fingersDown = false);
        surface.addEventHandler(ScrollEvent.SCROLL, this::scroll);
        surface.addEventHandler(ZoomEvent.ZOOM, event -> {
            if (event.getZoomFactor() > 0) {
                zoom(event.getZoomFactor(), event);
            }
        });
    }

    public BooleanProperty alwaysPans() {
        return alwaysPans;
    }

    private void scroll(ScrollEvent event) {
        boolean fingers = fingersDown || event.isInertia() || event.getTouchCount() > 0 || event.getDeltaX() != 0;
        if ((fingers || alwaysPans.get()) && !event.isShortcutDown() && !event.isControlDown()) {
            target.pan(event.getDeltaX(), event.getDeltaY());
        } else {
            zoom(Math.exp(event.getDeltaY() * ZOOM_PER_PIXEL), event);
        }
        event.consume();
    }

    private void zoom(double factor, GestureEvent event) {
        target.zoom(factor, new Point(event.getX(), event.getY()));
    }
}
