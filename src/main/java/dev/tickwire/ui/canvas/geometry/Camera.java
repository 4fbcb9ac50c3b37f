package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;

/** What part of the canvas is on show: a canvas point times {@code scale}, plus {@code x} and {@code y}, is on screen. */
public record Camera(double x, double y, double scale) {
    public static final Camera HOME = new Camera(0, 0, 1);

    private static final double SMALLEST_SCALE = 0.002;
    private static final double LARGEST_SCALE = 3;
    private static final double FRAMED_SHARE = 0.9;

    /** Shows all of an area in the middle of a part of the screen, at no more than its natural size. */
    public static Camera framing(Box area, Box view) {
        double fit = FRAMED_SHARE * Math.min(view.width() / area.width(), view.height() / area.height());
        return new Camera(0, 0, Math.max(SMALLEST_SCALE, Math.min(1, fit)))
                .centredOn(area.centre(), view.width(), view.height())
                .panned(view.x(), view.y());
    }

    public Camera centredOn(Point point, double width, double height) {
        return new Camera(width / 2 - point.x() * scale, height / 2 - point.y() * scale, scale);
    }

    public Camera panned(double dx, double dy) {
        return new Camera(x + dx, y + dy, scale);
    }

    /** Zooms so that what is under a point of the screen stays there. */
    public Camera zoomed(double factor, Point onScreen) {
        double next = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, scale * factor));
        Point fixed = toCanvas(onScreen);
        return new Camera(onScreen.x() - fixed.x() * next, onScreen.y() - fixed.y() * next, next);
    }

    /** Pans as little as it takes to bring an area into a part of the screen; of one too large, its top left corner. */
    public Camera including(Box area, Box view) {
        Box shown = toScreen(area);
        double dx = Math.max(view.x() - shown.x(), Math.min(0, view.right() - shown.right()));
        double dy = Math.max(view.y() - shown.y(), Math.min(0, view.bottom() - shown.bottom()));
        return panned(dx, dy);
    }

    /** Moves by less than a pixel, so that cached pictures fall on whole pixels of a screen with this output scale. */
    public Camera snapped(double outputScale) {
        return new Camera(Math.rint(x * outputScale) / outputScale, Math.rint(y * outputScale) / outputScale, scale);
    }

    public Point toCanvas(Point onScreen) {
        return new Point((onScreen.x() - x) / scale, (onScreen.y() - y) / scale);
    }

    public Point toScreen(Point point) {
        return new Point(point.x() * scale + x, point.y() * scale + y);
    }

    public Box toScreen(Box area) {
        return Box.at(toScreen(area.corner()), area.width() * scale, area.height() * scale);
    }

    /** The part of the canvas that a view of this size shows. */
    public Box visible(double width, double height) {
        return Box.at(toCanvas(new Point(0, 0)), width / scale, height / scale);
    }
}
