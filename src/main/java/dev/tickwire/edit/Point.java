package dev.tickwire.edit;

/** A place on the canvas, in canvas units. */
public record Point(double x, double y) {

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }
}
