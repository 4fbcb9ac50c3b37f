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
        double dx = x - other.x;
        double dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public Point plus(Point offset) {
        return plus(offset.x, offset.y);
    }

    public Point minus(Point other) {
        return plus(-other.x, -other.y);
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }
}
