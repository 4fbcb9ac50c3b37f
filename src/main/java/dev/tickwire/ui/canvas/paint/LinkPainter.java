package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.types.ValueType;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.Layer.Marked;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws a link in the colour of what it carries: bold into a trigger, fine into a parameter, dashed if it dangles. */
public final class LinkPainter {
    public static final double WIDTH = 2.2;
    /** How many links can be lit in one frame without slowing it. */
    public static final int MOST_GLOWING = 64;

    private static final double PARAMETER_WIDTH = 1.4;
    private static final double GLOW_WIDTH = 8;
    private static final double BEND_RADIUS = 4.5;

    /** With more links than this in one picture of a tile's size, they are sketched. */
    private static final int MOST_PER_TILE = 48;

    private static final double TILE_PIXELS = 256 * 256;

    private LinkPainter() {}

    static Color colour(Palette palette, DrawnLink link) {
        if (link.isDangling()) {
            return palette.of(Ink.ERROR);
        }
        ValueType type = link.from().type() == ValueType.ANY
                ? link.to().type()
                : link.from().type();
        return type == ValueType.ANY || type == ValueType.NOTHING ? palette.of(Ink.LINK) : palette.of(type);
    }

    /** Paints links in an area, however many they are. */
    public static void paintAll(Pen pen, Box area, List<DrawnLink> links, Highlights highlights) {
        paintAll(
                pen,
                area,
                links.stream().map(link -> highlights.marked(link, link.id())).toList());
    }

    static void paintAll(Pen pen, Box area, List<Marked<DrawnLink>> links) {
        double tiles = Math.max(1, area.width() * area.height() * pen.scale() * pen.scale() / TILE_PIXELS);
        if (links.size() > MOST_PER_TILE * Math.sqrt(tiles) / Math.min(1, pen.scale())) {
            SketchPainter.paint(pen, area, links, List.of());
            links.stream()
                    .filter(link -> link.accent() == Ink.SELECTION)
                    .forEach(link -> glow(pen, link.thing(), Ink.SELECTION));
            return;
        }
        links.forEach(link -> paint(pen, link.thing(), link.accent()));
        for (Marked<DrawnLink> link : links) {
            if (pen.isLegible() && link.accent() != Ink.REMOVED) {
                order(pen, link.thing());
                link.badge().paint(pen, link.thing().badgePlace());
            }
        }
    }

    private static void paint(Pen pen, DrawnLink link, @Nullable Ink accent) {
        if (accent == Ink.REMOVED) {
            pen.dashed(() -> pen.curves(link.curves(), pen.colour(accent), WIDTH));
        } else if (accent != null) {
            glow(pen, link, accent);
        } else {
            paintPlain(pen, link);
        }
    }

    private static void paintPlain(Pen pen, DrawnLink link) {
        Color colour = colour(pen.palette(), link);
        double width = link.to().shape() == DrawnPin.Shape.PARAMETER ? PARAMETER_WIDTH : WIDTH;
        if (link.isDangling()) {
            pen.dashed(() -> pen.curves(link.curves(), colour, width));
        } else {
            pen.curves(link.curves(), colour, width);
        }
        link.bends().forEach(bend -> pen.disc(bend, BEND_RADIUS, colour));
    }

    /** Draws a link from a pin to a loose end, in the colour of errors if it is refused there. */
    public static void loose(Pen pen, DrawnPin anchor, Point end, boolean refused) {
        Color colour = refused ? pen.colour(Ink.ERROR) : PinPainter.colour(pen.palette(), anchor);
        Point start = anchor.centre();
        Curve curve = anchor.side() == Side.OUT ? Curve.between(start, end) : Curve.between(end, start);
        pen.curves(List.of(curve), colour, WIDTH);
        pen.disc(end, BEND_RADIUS - 1, colour);
    }

    /** Writes the firing order, where links share an output. */
    private static void order(Pen pen, DrawnLink link) {
        if (!link.order().isEmpty()) {
            Color grey = pen.colour(Ink.CHIP);
            pen.label(link.order(), link.labelPlace(), TextAlignment.CENTER, Pen.CHIP_HEIGHT / 2, grey, Ink.TEXT);
        }
    }

    /** Lets the firing order show through a layer on which its link is drawn again. */
    public static void uncoverOrder(Pen pen, DrawnLink link) {
        if (!link.order().isEmpty()) {
            double width = Pen.labelWidth(link.order());
            pen.erase(Box.at(link.labelPlace().plus(-width / 2, -Pen.CHIP_HEIGHT / 2), width, Pen.CHIP_HEIGHT));
        }
    }

    /** Draws a link lit up. */
    public static void glow(Pen pen, DrawnLink link, Ink ink) {
        pen.curves(link.curves(), Pen.faded(pen.colour(ink), 0.25), GLOW_WIDTH);
        pen.curves(link.curves(), pen.colour(ink), WIDTH + 0.6);
        link.bends().forEach(bend -> pen.disc(bend, BEND_RADIUS, pen.colour(ink)));
        if (pen.isLegible()) {
            order(pen, link);
        }
    }
}
