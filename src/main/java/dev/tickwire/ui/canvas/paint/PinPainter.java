package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.Arrays;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws a pin: its shape tells its role, its colour its type, and it is hollow until linked. */
public final class PinPainter {
    private static final double LABEL_GAP = 11;
    private static final double VALUE_GAP = 7;
    private static final double EDGE = 1.6;
    private static final double RADIUS = 4.4;
    private static final double DIMMED = 0.22;
    private static final double[][] ARROW = {{-4.5, 0.5, 5.5, 0.5, -4.5}, {-5, -5, 0, 5, 5}};
    private static final double[][] SQUARE = {{-4, 4, 4, -4}, {-4, -4, 4, 4}};
    private static final double[][] DIAMOND = {{-5.5, 0, 5.5, 0}, {0, -5.5, 0, 5.5}};

    private PinPainter() {}

    static Color colour(Palette palette, DrawnPin pin) {
        return pin.shape() == DrawnPin.Shape.ABSENT ? palette.of(Ink.ERROR) : palette.of(pin.type());
    }

    static void paint(Pen pen, DrawnPin pin, boolean dimmed) {
        Color body = pen.colour(Ink.NODE);
        Color edge = body.interpolate(colour(pen.palette(), pin), dimmed ? DIMMED : 1);
        Color inside = pin.linked() ? edge : body;
        switch (pin.shape()) {
            case TRIGGER -> polygon(pen, pin.centre(), ARROW, inside, edge);
            case CONTROL -> polygon(pen, pin.centre(), SQUARE, inside, edge);
            case ASSUMED, ABSENT -> polygon(pen, pin.centre(), DIAMOND, inside, edge);
            case PARAMETER -> {
                pen.disc(pin.centre(), RADIUS, inside);
                pen.ring(pin.centre(), RADIUS, edge, EDGE);
            }
        }
    }

    static void label(Pen pen, DrawnPin pin, String label, double room, boolean dimmed) {
        Color ink =
                Pen.faded(pen.colour(pin.shape() == DrawnPin.Shape.ABSENT ? Ink.ERROR : Ink.TEXT), dimmed ? DIMMED : 1);
        Point anchor = pin.centre().plus(pin.side() == Side.OUT ? -LABEL_GAP : LABEL_GAP, 0);
        String name = Typeface.BODY.fitted(label, room - LABEL_GAP);
        pen.text(name, anchor, pin.side() == Side.OUT ? TextAlignment.RIGHT : TextAlignment.LEFT, Typeface.BODY, ink);
    }

    /** A parameter's setting, in what room its name leaves. */
    static void value(Pen pen, DrawnPin pin, String text, double room) {
        double start = labelWidth(pin.port().pin()) + VALUE_GAP;
        if (start < room) {
            pen.from(text, room - start, pin.centre().plus(start, 0), Typeface.BODY, pen.colour(Ink.FAINT_TEXT));
        }
    }

    /** The room that a pin's whole name takes. */
    static double labelWidth(String name) {
        return LABEL_GAP + Typeface.BODY.width(name);
    }

    /** A halo around a pin that is pointed at, has the keyboard, or would take the dragged link. */
    public static void halo(Pen pen, DrawnPin pin, Ink ink) {
        pen.disc(pin.centre(), 10, Pen.faded(pen.colour(ink), 0.25));
        pen.ring(pin.centre(), 10, pen.colour(ink), 1.5);
    }

    private static void polygon(Pen pen, Point centre, double[][] corners, Color inside, Color edge) {
        double[] xs = Arrays.stream(corners[0]).map(x -> centre.x() + x).toArray();
        double[] ys = Arrays.stream(corners[1]).map(y -> centre.y() + y).toArray();
        pen.graphics().setFill(inside);
        pen.graphics().fillPolygon(xs, ys, xs.length);
        pen.prepareStroke(edge, EDGE);
        pen.graphics().strokePolygon(xs, ys, xs.length);
    }
}
