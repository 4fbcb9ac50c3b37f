package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that is painted in an area, from the back to the front. Equal layers look alike, so that comparing two tells
 * whether a cached picture still holds.
 *
 * @param onGround false for what a gesture has lifted, which is painted on nothing
 */
public record Layer(
        Box area,
        boolean onGround,
        List<Marked<Comment>> comments,
        List<Marked<DrawnLink>> links,
        List<Marked<DrawnNode>> nodes,
        Predicate<DrawnPin> dimmed) {
    /** How far shadows, badges and labels reach beyond a node or link. */
    private static final double OVERHANG = 28;

    /** A node, link or comment with its problems, and the colour of its selection or of its change since saving. */
    record Marked<T>(T thing, @Nullable Ink accent, Badge badge) {}

    /** Where things must lie to show in an area. */
    static Box reachOf(Box area) {
        return area.grown(Math.max(OVERHANG, area.width() / 100));
    }

    public boolean isEmpty() {
        return !onGround && comments.isEmpty() && links.isEmpty() && nodes.isEmpty();
    }

    /** Paints it in as much detail as the pen's scale can show. */
    public void paint(Pen pen) {
        if (onGround) {
            GridPainter.paint(pen, area);
        }
        comments.forEach(comment -> CommentPainter.paint(pen, comment.thing(), comment.accent()));
        if (pen.isDistant()) {
            SketchPainter.paint(pen, area, links, nodes);
            comments.forEach(comment -> CommentPainter.landmark(pen, comment.thing()));
        } else {
            LinkPainter.paintAll(pen, area, links);
            nodes.forEach(node -> NodePainter.paint(pen, node, dimmed, reachOf(area)));
        }
    }
}
