package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Card;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Paints any part of a graph, in as much detail as the scale can show. */
public record GraphPainter(Marks marks) {
    /** How far shadows, badges and labels reach beyond a card or cable. */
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
        Geometry geometry = marks.geometry();
        Box reach = reachOf(area);
        List<Comment> comments = geometry.commentsIn(reach);
        List<Cable> cables = cablesToShow(pen, reach);
        List<Card> cards = pen.isDistant() ? geometry.cardsMeeting(reach) : geometry.cardsIn(reach);
        comments.removeIf(comment -> !marks.isOnLayer(Item.comment(comment.id()), lifted));
        cables.removeIf(cable -> !marks.isOnLayer(cable, lifted));
        cards.removeIf(card -> !marks.isOnLayer(card.item(), lifted));
        comments.forEach(comment -> CommentPainter.paint(pen, comment, marks.accent(Item.comment(comment.id()))));
        if (!lifted) {
            paintRemoved(pen, reach);
        }
        if (pen.isDistant()) {
            sketch(pen, area, cables, cards);
            comments.forEach(comment -> CommentPainter.landmark(pen, comment));
        } else {
            paintCables(pen, area, cables);
            cards.forEach(card -> CardPainter.paint(pen, card, marks, reach));
        }
        return !(comments.isEmpty() && cables.isEmpty() && cards.isEmpty());
    }

    /** Leaves out the long links that would add nothing to ground that others fill already, unless they are selected. */
    private List<Cable> cablesToShow(Pen pen, Box reach) {
        List<Cable> cables = marks.geometry().cablesIn(reach, FILLING_LINKS_PER_PIXEL * reach.width() * pen.scale());
        if (!marks.selectedLinks().isEmpty()) {
            cables.removeIf(cable -> marks.selectedLinks().contains(cable.link()));
            marks.selectedLinks().stream()
                    .flatMap(link -> Stream.ofNullable(marks.geometry().cable(link)))
                    .filter(cable -> cable.crosses(reach))
                    .forEach(cables::add);
        }
        return cables;
    }

    private void paintRemoved(Pen pen, Box reach) {
        marks.revision()
                .removedCables(reach)
                .forEach(cable ->
                        pen.dashed(() -> pen.curves(cable.curves(), pen.colour(Ink.REMOVED), CablePainter.WIDTH)));
        marks.revision().removedCards(reach).forEach(card -> CardPainter.removed(pen, card));
    }

    /** Paints cables in an area, however many they are. */
    public void paintCables(Pen pen, Box area, List<Cable> cables) {
        double tiles = Math.max(1, area.width() * area.height() * pen.scale() * pen.scale() / TILE_PIXELS);
        boolean crowded = cables.size() > MOST_LINKS_PER_TILE * Math.sqrt(tiles) / Math.min(1, pen.scale());
        if (crowded) {
            sketch(pen, area, cables, List.of());
        }
        for (Cable cable : cables) {
            Ink accent = marks.accent(cable.link());
            if (accent != null && !(crowded && accent != Ink.SELECTION)) {
                CablePainter.glow(pen, cable, accent);
            } else if (!crowded) {
                CablePainter.paint(pen, cable);
            }
        }
        if (pen.isLegible() && !crowded) {
            for (Cable cable : cables) {
                CablePainter.order(pen, cable);
                CardPainter.badge(pen, marks.findings().of(cable.link()), cable.badgePlace());
            }
        }
    }

    private void sketch(Pen pen, Box area, List<Cable> cables, List<Card> cards) {
        if (cables.isEmpty() && cards.isEmpty()) {
            return;
        }
        Sketch sketch = new Sketch(area, pen.scale());
        Map<Color, Color> muted = new HashMap<>();
        for (Cable cable : cables) {
            Ink accent = marks.accent(cable.link());
            sketch.curves(
                    cable.curves(),
                    accent != null
                            ? pen.colour(accent)
                            : muted.computeIfAbsent(
                                    CablePainter.colour(pen.palette(), cable),
                                    colour -> pen.colour(Ink.GROUND).interpolate(colour, SKETCHED_LINK_STRENGTH)));
        }
        cards.forEach(card -> sketchCard(sketch, pen.palette(), card));
        sketch.drawWith(pen);
    }

    /** Paints just the comments and cards of the whole graph, for a map. */
    public void paintOverview(Pen pen, Box area) {
        marks.geometry()
                .commentsIn(area)
                .forEach(comment ->
                        pen.fill(comment.box(), 0, Pen.faded(pen.palette().ofComment(comment.colour()), 0.25)));
        Sketch sketch = new Sketch(area, pen.scale());
        marks.geometry().cards().forEach(card -> sketchCard(sketch, pen.palette(), card));
        sketch.drawWith(pen);
    }

    /** Draws a card as two plain boxes, or as one in the colour that singles it out. */
    private void sketchCard(Sketch sketch, Palette palette, Card card) {
        Ink accent = marks.accent(card.item());
        List<Problem> problems = marks.findings().of(card.item());
        if (accent == null && !problems.isEmpty() && problems.get(0).isError()) {
            accent = Ink.ERROR;
        }
        sketch.box(card.box(), palette.of(accent != null ? accent : Ink.NODE_EDGE));
        sketch.box(card.header(), accent != null ? palette.of(accent) : CardPainter.headerColour(palette, card));
    }
}
