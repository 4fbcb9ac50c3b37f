package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.state.CanvasView;
import javafx.animation.AnimationTimer;

/** Scrolls the view while a drag is at its edge or beyond it, the faster the further out. */
final class EdgeScroll extends AnimationTimer {
    private static final double ZONE = 24;
    private static final double DEEPEST = 3 * ZONE;
    /** Pixels a second, for each pixel of depth. */
    private static final double SPEED = 16;

    private static final double LONGEST_FRAME_SECONDS = 0.05;

    private final CanvasView view;
    private Point push = Point.ORIGIN;
    private long lastFrame;

    EdgeScroll(CanvasView view) {
        this.view = view;
    }

    void follow(Point onScreen) {
        push = new Point(push(onScreen.x(), view.width()), push(onScreen.y(), view.height()));
        if (push.equals(Point.ORIGIN)) {
            stop();
        } else {
            start();
        }
    }

    private static double push(double at, double size) {
        double depth = Math.max(0, ZONE - at) - Math.max(0, at - (size - ZONE));
        return SPEED * Math.max(-DEEPEST, Math.min(DEEPEST, depth));
    }

    @Override
    public void handle(long now) {
        double seconds = lastFrame == 0 ? 0 : Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1e9);
        lastFrame = now;
        view.pan(push.x() * seconds, push.y() * seconds);
    }

    @Override
    public void stop() {
        super.stop();
        lastFrame = 0;
    }
}
