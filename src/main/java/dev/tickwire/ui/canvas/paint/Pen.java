package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Curve;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/**
 * The strokes from which everything is drawn, in canvas units. Lines never get thinner than a pixel.
 *
 * @param scale pixels to a unit
 */
public record Pen(GraphicsContext graphics, Palette palette, double scale) {
    public static final double CHIP_HEIGHT = 15;

    static final double SMALLEST_LEGIBLE_SCALE = 0.45;
    static final double SMALLEST_SHAPED_SCALE = 0.24;
    private static final double WIDEST_STATE = 120;
    private static final double CHIP_PADDING = 4.5;
    /** In pixels. The software renderer misplaces a rectangle that reaches beyond 32,767. */
    private static final double LONGEST_RECTANGLE = 4096;

    private static final double ROUNDING = 0.01;

    /** From the middle of a line of text down to its baseline, as a share of the font's size. */
    private static final double BASELINE = 0.36;

    public Pen {
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
    }

    /** Whether pins and small text are worth drawing. */
    public boolean isLegible() {
        return scale >= SMALLEST_LEGIBLE_SCALE;
    }

    /** Whether nodes are so small that plain boxes and straight lines will do. */
    public boolean isDistant() {
        return scale < SMALLEST_SHAPED_SCALE;
    }

    public Color colour(Ink ink) {
        return palette.of(ink);
    }

    public static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), colour.getOpacity() * opacity);
    }

    public void fill(Box area, double radius, Color colour) {
        graphics.setFill(colour);
        if (radius == 0) {
            graphics.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            graphics.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
        }
    }

    public void outline(Box area, double radius, Color colour, double width) {
        prepareStroke(colour, width);
        graphics.strokeRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }

    public void disc(Point centre, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    public void ring(Point centre, double radius, Color colour, double width) {
        prepareStroke(colour, width);
        graphics.strokeOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    /** A level line is filled as a rectangle, which is far cheaper than a stroke. */
    public void curves(List<Curve> curves, Color colour, double width) {
        Curve first = curves.get(0);
        if (curves.size() == 1
                && first.isStraight()
                && first.from().distanceTo(first.to()) * scale < LONGEST_RECTANGLE
                && graphics.getLineDashes() == null) {
            double half = Math.max(width, 1 / scale) / 2;
            fill(Box.between(first.from().plus(0, -half), first.to().plus(0, half)), 0, colour);
            return;
        }
        prepareStroke(colour, width);
        graphics.beginPath();
        graphics.moveTo(first.from().x(), first.from().y());
        for (Curve curve : curves) {
            Point from = curve.from();
            Point to = curve.to();
            if (curve.isStraight()) {
                graphics.lineTo(to.x(), to.y());
            } else {
                graphics.bezierCurveTo(
                        from.x() + curve.leaving(), from.y(), to.x() - curve.arriving(), to.y(), to.x(), to.y());
            }
        }
        graphics.stroke();
    }

    /** Runs some drawing with dashed lines. */
    public void dashed(Runnable drawing) {
        graphics.setLineDashes(7, 5);
        drawing.run();
        graphics.setLineDashes();
    }

    public void withOpacity(double opacity, Runnable drawing) {
        graphics.setGlobalAlpha(opacity);
        drawing.run();
        graphics.setGlobalAlpha(1);
    }

    /** Draws around a point at a size that does not shrink with the zoom; the drawing's origin is that point. */
    public void unshrunk(Point origin, Consumer<Pen> drawing) {
        double enlargement = Math.max(1, 1 / scale);
        graphics.save();
        graphics.translate(origin.x(), origin.y());
        graphics.scale(enlargement, enlargement);
        drawing.accept(new Pen(graphics, palette, scale * enlargement));
        graphics.restore();
    }

    /** Writes a line whose middle is level with {@code anchor}. */
    public void text(String text, Point anchor, TextAlignment alignment, Typeface face, Color colour) {
        graphics.setFont(face.font());
        graphics.setFill(colour);
        graphics.setTextAlign(alignment);
        graphics.fillText(text, anchor.x(), anchor.y() + BASELINE * face.font().getSize());
    }

    /** Writes as much of a line as fits into some room, around {@code middle}. */
    void centred(String text, double room, Point middle, Typeface face, Ink ink) {
        text(face.fitted(text, room), middle, TextAlignment.CENTER, face, colour(ink));
    }

    /** The same, from {@code start} to the right. */
    void from(String text, double room, Point start, Typeface face, Color colour) {
        text(face.fitted(text, room), start, TextAlignment.LEFT, face, colour);
    }

    /** Writes a count of runs on a grey tag. Its square corners are cheap enough to draw in every frame. */
    public void count(String text, Point right) {
        label(text, right, TextAlignment.RIGHT, 0, colour(Ink.CHIP), Ink.TEXT);
    }

    /** Writes the name of a current state on a tag that stands on the origin. */
    public void state(String name) {
        label(
                fitted(name, WIDEST_STATE),
                new Point(0, -CHIP_HEIGHT / 2),
                TextAlignment.LEFT,
                0,
                colour(Ink.RUNNING),
                Ink.ON_BADGE);
    }

    /** As much of a label as fits, with its padding, into some room. */
    static String fitted(String label, double room) {
        return Typeface.SMALL.fitted(label, room - 2 * CHIP_PADDING + ROUNDING);
    }

    /** Makes an area transparent again. */
    public void erase(Box area) {
        graphics.clearRect(area.x(), area.y(), area.width(), area.height());
    }

    static double labelWidth(String text) {
        return Math.max(CHIP_HEIGHT, Typeface.SMALL.width(text) + 2 * CHIP_PADDING);
    }

    /** Writes a small text on a patch of its own. */
    void label(String text, Point anchor, TextAlignment alignment, double radius, Color ground, Ink ink) {
        double width = labelWidth(text);
        double before = alignment == TextAlignment.LEFT ? 0 : alignment == TextAlignment.RIGHT ? width : width / 2;
        Box pill = Box.at(anchor.plus(-before, -CHIP_HEIGHT / 2), width, CHIP_HEIGHT);
        fill(pill, radius, ground);
        text(text, pill.centre(), TextAlignment.CENTER, Typeface.SMALL, colour(ink));
    }

    void prepareStroke(Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(Math.max(width, 1 / scale));
    }
}
