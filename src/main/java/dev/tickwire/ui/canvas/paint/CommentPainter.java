package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Point;
import dev.tickwire.ui.canvas.geometry.Hit;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Draws a comment: a tinted box with a title bar. */
public final class CommentPainter {
    public static final double RADIUS = 8;
    private static final double PADDING = 12;

    private CommentPainter() {}

    static void paint(Pen pen, Comment comment, @Nullable Ink outline) {
        Color colour = pen.palette().ofComment(comment.colour());
        Box area = comment.box();
        Box bar = Hit.OnComment.titleBar(comment);
        pen.fill(area, RADIUS, Pen.faded(colour, 0.11));
        pen.fill(bar, RADIUS, Pen.faded(colour, 0.3));
        pen.outline(
                area, RADIUS, outline == null ? Pen.faded(colour, 0.6) : pen.colour(outline), outline == null ? 1 : 2);
        if (!pen.isDistant()) {
            Point start = new Point(bar.x() + PADDING, bar.centre().y());
            pen.from(comment.text(), area.width() - 2 * PADDING, start, Typeface.COMMENT, pen.colour(Ink.TEXT));
        }
    }

    /** From afar a title is written at a legible size, as far as its box has room, to serve as a landmark. */
    static void landmark(Pen pen, Comment comment) {
        String title = Typeface.TITLE.fitted(comment.text(), comment.width() * pen.scale() - PADDING);
        if (title.length() > 1 && comment.height() * pen.scale() > Pen.CHIP_HEIGHT) {
            pen.unshrunk(comment.corner(), near -> {
                Color ground =
                        near.colour(Ink.GROUND).interpolate(near.palette().ofComment(comment.colour()), 0.45);
                near.fill(new Box(0, 0, Typeface.TITLE.width(title) + PADDING, Pen.CHIP_HEIGHT + 1), 3, ground);
                near.text(title, new Point(PADDING / 2, 8), TextAlignment.LEFT, Typeface.TITLE, near.colour(Ink.TEXT));
            });
        }
    }
}
