package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Paints any part of a graph, in as much detail as the scale can show. */
public record GraphPainter(Highlights highlights) {
    /** How far shadows, badges and labels reach beyond a node or link. */
    private static final double OVERHANG = 28;
    /** With more links than this in one picture of a tile's size, they are sketched. */
    private static final int MOST_LINKS_PER_TILE = 48;

    /** So many links for each pixel of its width leave little of the ground to be seen. */
    private static final double FILLING_LINKS_PER_PIXEL = 1.5;

    private static final double TILE_PIXELS = 256 * 256;
    private static final double SKETCHED_LINK_STRENGTH = 0.55;

    /** Where things must lie to show in an area. */
    static Box reachOf(Box area) {
        return area.grown(Math.max(OVERHANG, area.width() / 100));
    }

    /** Paints the ground and all that lies on it. */
    public void paintGround(Pen pen, Box area) {
        GridPainter.paint(pen, area);
        paintLayer(pen, area, false);
    }

    /** Paints what a gesture has lifted, on nothing, and tells whether there was any. */
    public boolean paintLifted(Pen pen, Box area) {
        return paintLayer(pen, area, true);
    }

    private boolean paintLayer(Pen pen, Box area, boolean lifted) {
        Geometry geometry = highlights.geometry();
        Box reach = reachOf(area);
        List<Comment> comments = geometry.commentsIn(reach);
        List<DrawnLink> links = linksToShow(pen, reach);
        List<DrawnNode> nodes = pen.isDistant() ? geometry.nodesMeeting(reach) : geometry.nodesIn(reach);
        comments.removeIf(comment -> !highlights.isOnLayer(Item.comment(comment.id()), lifted));
        links.removeIf(link -> !highlights.isOnLayer(link, lifted));
        nodes.removeIf(node -> !highlights.isOnLayer(node.item(), lifted));
        comments.forEach(comment -> CommentPainter.paint(pen, comment, highlights.accent(Item.comment(comment.id()))));
        if (!lifted) {
            paintRemoved(pen, reach);
        }
        if (pen.isDistant()) {
            sketch(pen, area, links, nodes);
            comments.forEach(comment -> CommentPainter.landmark(pen, comment));
        } else {
            paintLinks(pen, area, links);
            nodes.forEach(node -> NodePainter.paint(pen, node, highlights, reach));
        }
        return !(comments.isEmpty() && links.isEmpty() && nodes.isEmpty());
    }

    /** Leaves out the long links that would add nothing to ground that others fill already, unless they are selected. */
    private List<DrawnLink> linksToShow(Pen pen, Box reach) {
        List<DrawnLink> links =
                highlights.geometry().linksIn(reach, FILLING_LINKS_PER_PIXEL * reach.width() * pen.scale());
        if (!highlights.selectedLinks().isEmpty()) {
            links.removeIf(link -> highlights.selectedLinks().contains(link.id()));
            highlights.selectedLinks().stream()
                    .flatMap(link -> Stream.ofNullable(highlights.geometry().link(link)))
                    .filter(link -> link.crosses(reach))
                    .forEach(links::add);
        }
        return links;
    }

    private void paintRemoved(Pen pen, Box reach) {
        highlights
                .revision()
                .removedLinks(reach)
                .forEach(link ->
                        pen.dashed(() -> pen.curves(link.curves(), pen.colour(Ink.REMOVED), LinkPainter.WIDTH)));
        highlights.revision().removedNodes(reach).forEach(node -> NodePainter.removed(pen, node));
    }

    /** Paints links in an area, however many they are. */
    public void paintLinks(Pen pen, Box area, List<DrawnLink> links) {
        double tiles = Math.max(1, area.width() * area.height() * pen.scale() * pen.scale() / TILE_PIXELS);
        boolean crowded = links.size() > MOST_LINKS_PER_TILE * Math.sqrt(tiles) / Math.min(1, pen.scale());
        if (crowded) {
            sketch(pen, area, links, List.of());
        }
        for (DrawnLink link : links) {
            Ink accent = highlights.accent(link.id());
            if (accent != null && !(crowded && accent != Ink.SELECTION)) {
                LinkPainter.glow(pen, link, accent);
            } else if (!crowded) {
                LinkPainter.paint(pen, link);
            }
        }
        if (pen.isLegible() && !crowded) {
            for (DrawnLink link : links) {
                LinkPainter.order(pen, link);
                NodePainter.badge(pen, highlights.findings().of(link.id()), link.badgePlace());
            }
        }
    }

    private void sketch(Pen pen, Box area, List<DrawnLink> links, List<DrawnNode> nodes) {
        if (links.isEmpty() && nodes.isEmpty()) {
            return;
        }
        Sketch sketch = new Sketch(area, pen.scale());
        Map<Color, Color> muted = new HashMap<>();
        for (DrawnLink link : links) {
            Ink accent = highlights.accent(link.id());
            sketch.curves(
                    link.curves(),
                    accent != null
                            ? pen.colour(accent)
                            : muted.computeIfAbsent(
                                    LinkPainter.colour(pen.palette(), link),
                                    colour -> pen.colour(Ink.GROUND).interpolate(colour, SKETCHED_LINK_STRENGTH)));
        }
        nodes.forEach(node -> sketchNode(sketch, pen.palette(), node));
        sketch.drawWith(pen);
    }

    /** Paints just the comments and nodes of the whole graph, for a map. */
    public void paintOverview(Pen pen, Box area) {
        highlights
                .geometry()
                .commentsIn(area)
                .forEach(comment ->
                        pen.fill(comment.box(), 0, Pen.faded(pen.palette().ofComment(comment.colour()), 0.25)));
        Sketch sketch = new Sketch(area, pen.scale());
        highlights.geometry().nodes().forEach(node -> sketchNode(sketch, pen.palette(), node));
        sketch.drawWith(pen);
    }

    /** Draws a node as two plain boxes, or as one in the colour that singles it out. */
    private void sketchNode(Sketch sketch, Palette palette, DrawnNode node) {
        Ink accent = highlights.accent(node.item());
        List<Problem> problems = highlights.findings().of(node.item());
        if (accent == null && !problems.isEmpty() && problems.get(0).isError()) {
            accent = Ink.ERROR;
        }
        sketch.box(node.box(), palette.of(accent != null ? accent : Ink.NODE_EDGE));
        sketch.box(node.header(), accent != null ? palette.of(accent) : NodePainter.headerColour(palette, node));
    }
}
