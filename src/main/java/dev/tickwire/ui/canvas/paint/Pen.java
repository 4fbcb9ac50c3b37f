package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Curve;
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

    private static final double SMALLEST_LEGIBLE_SCALE = 0.45;
    private static final double SMALLEST_SHAPED_SCALE = 0.24;
    private static final double CHIP_PADDING = 4.5;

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

    public void curves(List<Curve> curves, Color colour, double width) {
        prepareStroke(colour, width);
        graphics.beginPath();
        graphics.moveTo(curves.get(0).from().x(), curves.get(0).from().y());
        for (Curve curve : curves) {
            Point from = curve.from();
            Point to = curve.to();
            if (from.y() == to.y() && from.x() <= to.x()) {
                graphics.lineTo(to.x(), to.y());
            } else {
                graphics.bezierCurveTo(
                        from.x() + curve.reach(), from.y(), to.x() - curve.reach(), to.y(), to.x(), to.y());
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

    /** Draws as if everything lay further along. */
    public void shifted(double dx, double dy, Runnable drawing) {
        graphics.save();
        graphics.translate(dx, dy);
        drawing.run();
        graphics.restore();
    }

    /** Draws around a point at a size that does not shrink with the zoom; the drawing's origin is that point. */
    public void unshrunk(Point origin, Consumer<Pen> drawing) {
        double enlargement = Math.max(1, 1 / scale);
        shifted(origin.x(), origin.y(), () -> {
            graphics.scale(enlargement, enlargement);
            drawing.accept(new Pen(graphics, palette, scale * enlargement));
        });
    }

    /** Writes a line whose middle is level with {@code anchor}. */
    public void text(String text, Point anchor, TextAlignment alignment, Typeface face, Color colour) {
        graphics.setFont(face.font());
        graphics.setFill(colour);
        graphics.setTextAlign(alignment);
        graphics.fillText(text, anchor.x(), anchor.y() + BASELINE * face.font().getSize());
    }

    /** Writes a count on a grey pill. */
    public void chip(String text, Point anchor, TextAlignment alignment) {
        label(text, anchor, alignment, CHIP_HEIGHT / 2, Ink.CHIP, Ink.TEXT);
    }

    /** Writes a value of the run on a square tag in the run's colours, so that it is not taken for a firing order. */
    public void tag(String text, Point anchor, TextAlignment alignment, double room) {
        label(Typeface.SMALL.fitted(text, room - 2 * CHIP_PADDING), anchor, alignment, 2, Ink.VALUE, Ink.VALUE_TEXT);
    }

    /** Makes an area transparent again. */
    public void erase(Box area) {
        graphics.clearRect(area.x(), area.y(), area.width(), area.height());
    }

    private void label(String text, Point anchor, TextAlignment alignment, double radius, Ink ground, Ink ink) {

        double width = Math.max(CHIP_HEIGHT, Typeface.SMALL.width(text) + 2 * CHIP_PADDING);
        double before = alignment == TextAlignment.LEFT ? 0 : alignment == TextAlignment.RIGHT ? width : width / 2;
        Box pill = Box.at(anchor.plus(-before, -CHIP_HEIGHT / 2), width, CHIP_HEIGHT);
        fill(pill, radius, colour(ground));
        text(text, pill.centre(), TextAlignment.CENTER, Typeface.SMALL, colour(ink));
    }

    void prepareStroke(Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(Math.max(width, 1 / scale));
    }
}
