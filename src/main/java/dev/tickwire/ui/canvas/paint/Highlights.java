package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Code;
import dev.tickwire.check.Problem;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.GraphPart;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.Layer.Marked;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A graph with all that changes how it looks without being part of it. */
public record Highlights(
        Geometry geometry,
        Set<Item> selected,
        Set<GraphLink> selectedLinks,
        GraphProblems problems,
        ChangeMarks changes,
        Preview preview) {
    /** So many links for each pixel of its width leave little of the ground to be seen. */
    private static final double FILLING_LINKS_PER_PIXEL = 1.5;

    public static Highlights none(Geometry geometry) {
        return new Highlights(geometry, Set.of(), Set.of(), GraphProblems.NONE, ChangeMarks.NONE, Preview.NONE);
    }

    /** What shows in an area at a scale: on the ground, or else among what a gesture has lifted. */
    public Layer layer(Box area, double scale, boolean onGround) {
        Box reach = Layer.reachOf(area);
        List<Marked<DrawnLink>> links = new ArrayList<>(onGround ? changes.removedLinks(reach) : List.of());
        linksToShow(reach, scale).stream()
                .filter(link -> preview.shows(link.id(), onGround))
                .forEach(link -> links.add(marked(link, link.id())));
        List<Marked<DrawnNode>> nodes = new ArrayList<>(onGround ? changes.removedNodes(reach) : List.of());
        List<DrawnNode> near =
                scale < Pen.SMALLEST_SHAPED_SCALE ? geometry.nodesMeeting(reach) : geometry.nodesIn(reach);
        near.stream()
                .filter(node -> preview.shows(node.item(), onGround))
                .forEach(node -> nodes.add(marked(node, node.item())));
        List<Marked<Comment>> comments = geometry.commentsIn(reach).stream()
                .filter(comment -> preview.shows(Item.comment(comment.id()), onGround))
                .map(comment -> marked(comment, Item.comment(comment.id())))
                .toList();
        return new Layer(area, onGround, comments, links, nodes, preview.dimmed());
    }

    /** Leaves out the long links that would add nothing to ground that others fill already, unless they are selected. */
    private List<DrawnLink> linksToShow(Box reach, double scale) {
        List<DrawnLink> links = geometry.linksIn(reach, FILLING_LINKS_PER_PIXEL * reach.width() * scale);
        if (!selectedLinks.isEmpty()) {
            links.removeIf(link -> selectedLinks.contains(link.id()));
            selectedLinks.stream()
                    .flatMap(link -> Stream.ofNullable(geometry.link(link)))
                    .filter(link -> link.crosses(reach))
                    .forEach(links::add);
        }
        return links;
    }

    <T> Marked<T> marked(T thing, GraphPart part) {
        boolean isSelected = (part instanceof Item ? selected : selectedLinks).contains(part);
        List<Problem> own = problems.of(part);
        boolean inConflict = !own.isEmpty() && own.get(0).code() == Code.MERGE_CONFLICT;
        return new Marked<>(
                thing, isSelected ? Ink.SELECTION : inConflict ? Ink.ERROR : changes.of(part), Badge.of(own));
    }
}
