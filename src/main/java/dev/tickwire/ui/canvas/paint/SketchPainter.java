package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.Layer.Marked;
import java.util.List;
import javafx.scene.paint.Color;

/** Draws nodes as plain boxes and links as thin lines: from afar, in a crowd, and on the minimap. */
public final class SketchPainter {
    private static final double LINK_STRENGTH = 0.55;

    private SketchPainter() {}

    /** Paints just the comments and nodes of the whole graph. */
    public static void paintMap(Pen pen, Box area, Highlights highlights) {
        Geometry geometry = highlights.geometry();
        for (Comment comment : geometry.commentsIn(area)) {
            pen.fill(comment.box(), 0, Pen.faded(pen.palette().ofComment(comment.colour()), 0.25));
        }
        paint(
                pen,
                area,
                List.of(),
                geometry.nodes().stream()
                        .map(node -> highlights.marked(node, node.item()))
                        .toList());
    }

    static void paint(Pen pen, Box area, List<Marked<DrawnLink>> links, List<Marked<DrawnNode>> nodes) {
        if (links.isEmpty() && nodes.isEmpty()) {
            return;
        }
        Sketch sketch = new Sketch(area, pen.scale());
        Color ground = pen.colour(Ink.GROUND);
        for (Marked<DrawnLink> link : links) {
            Ink accent = link.accent();
            Color colour = accent != null
                    ? pen.colour(accent)
                    : ground.interpolate(LinkPainter.colour(pen.palette(), link.thing()), LINK_STRENGTH);
            sketch.curves(link.thing().curves(), colour);
        }
        for (Marked<DrawnNode> marked : nodes) {
            DrawnNode node = marked.thing();
            Ink accent = marked.accent() == null && marked.badge().isError() ? Ink.ERROR : marked.accent();
            sketch.box(node.box(), pen.colour(accent != null ? accent : Ink.NODE_EDGE));
            sketch.box(
                    node.header(), accent != null ? pen.colour(accent) : NodePainter.headerColour(pen.palette(), node));
        }
        sketch.drawWith(pen);
    }
}
