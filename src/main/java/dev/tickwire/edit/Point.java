package dev.tickwire.edit;

/** A place on the canvas, in canvas units. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    /** Adding zero turns -0 into 0, which records would otherwise tell apart. */
    public Point {
        x += 0.0;
        y += 0.0;
    }

    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }
}
