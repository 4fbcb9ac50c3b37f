package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Socket;
import java.util.List;
import javafx.scene.paint.Color;

/** Draws a link in the colour of what it carries: bold into a trigger, fine into a parameter, dashed if it dangles. */
public final class CablePainter {
    public static final double WIDTH = 2.2;
    /** How many links can be lit in one frame without slowing it. */
    public static final int MOST_GLOWING = 64;

    private static final double PARAMETER_WIDTH = 1.4;
    private static final double GLOW_WIDTH = 8;
    private static final double BEND_RADIUS = 4.5;

    private CablePainter() {}

    static Color colour(Palette palette, Cable cable) {
        if (cable.isDangling()) {
            return palette.of(Ink.ERROR);
        }
        ValueType type = cable.from().type() == ValueType.ANY
                ? cable.to().type()
                : cable.from().type();
        return type == ValueType.ANY || type == ValueType.NOTHING ? palette.of(Ink.WIRE) : palette.of(type);
    }

    public static void paint(Pen pen, Cable cable) {
        Color colour = colour(pen.palette(), cable);
        double width = cable.to().shape() == Socket.Shape.PARAMETER ? PARAMETER_WIDTH : WIDTH;
        if (cable.isDangling()) {
            pen.dashed(() -> pen.curves(cable.curves(), colour, width));
        } else {
            pen.curves(cable.curves(), colour, width);
        }
        cable.bends().forEach(bend -> pen.disc(bend, BEND_RADIUS, colour));
    }

    /** Draws a link from a pin to a loose end. */
    public static void loose(Pen pen, Socket anchor, Point end, Color colour) {
        pen.curves(
                List.of(
                        anchor.side() == Side.OUT
                                ? Curve.between(anchor.centre(), end)
                                : Curve.between(end, anchor.centre())),
                colour,
                WIDTH);
        pen.disc(end, BEND_RADIUS - 1, colour);
    }

    /** Writes the firing order, where links share an output. */
    static void order(Pen pen, Cable cable) {
        if (!cable.order().isEmpty()) {
            pen.chip(cable.order(), cable.labelPlace());
        }
    }

    /** Lets the firing order show through a layer on which its link is drawn again. */
    public static void uncoverOrder(Pen pen, Cable cable) {
        if (!cable.order().isEmpty()) {
            double width = Pen.labelWidth(cable.order());
            pen.erase(Box.at(cable.labelPlace().plus(-width / 2, -Pen.CHIP_HEIGHT / 2), width, Pen.CHIP_HEIGHT));
        }
    }

    /** Draws a link lit up. */
    public static void glow(Pen pen, Cable cable, Ink ink) {
        glow(pen, cable.curves(), pen.colour(ink));
        cable.bends().forEach(bend -> pen.disc(bend, BEND_RADIUS, pen.colour(ink)));
        if (pen.isLegible()) {
            order(pen, cable);
        }
    }

    private static void glow(Pen pen, List<Curve> curves, Color colour) {
        pen.curves(curves, Pen.faded(colour, 0.25), GLOW_WIDTH);
        pen.curves(curves, colour, WIDTH + 0.6);
    }
}
