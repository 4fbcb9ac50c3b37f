package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds and changes comment boxes. They are moved and deleted like any other item. */
public final class CommentEdits {
    /** The height of the bar that holds a comment's text. */
    public static final double TITLE = 32;

    private static final double PADDING = 16;
    private static final double SMALLEST = 64;

    private CommentEdits() {}

    /** Adds a comment that frames the items. */
    public static Addition around(Graph graph, Collection<Item> items, String text, String colour) {
        return add(graph, frame(graph.bounds(items)), text, colour);
    }

    /** The comment, sized and moved to frame {@code inner}. */
    public static Comment fitted(Comment comment, Box inner) {
        return sized(comment, frame(inner));
    }

    /** The comment, enlarged if need be to hold those of some boxes that it holds once they have moved or grown. */
    static Comment stillAround(Comment comment, Map<Box, Box> changes) {
        Box box = comment.box();
        Box needed = changes.entrySet().stream()
                .filter(change -> box.contains(change.getKey()))
                .map(Map.Entry::getValue)
                .map(held -> Box.ofEdges(box.x(), box.y(), held.right() + PADDING, held.bottom() + PADDING))
                .reduce(box, Box::union);
        return needed.equals(box) ? comment : sized(comment, needed);
    }

    private static Box frame(Box inner) {
        return inner.union(inner.movedBy(0, -TITLE)).grown(PADDING);
    }

    public static Addition add(Graph graph, Box box, String text, String colour) {
        Comment comment = sized(new Comment(new Ids(graph).next("comment"), text, Point.ORIGIN, 0, 0, colour), box);
        return new Addition(
                graph.edit(draft -> draft.addComments(List.of(comment))), Set.of(Item.comment(comment.id())));
    }

    /** Gives a comment another box, without moving what is in it. */
    public static Edit resize(Graph graph, String id, Box box) {
        return change(graph, id, old -> sized(old, box));
    }

    public static Edit setText(Graph graph, String id, String text) {
        return change(graph, id, old -> new Comment(id, text, old.corner(), old.width(), old.height(), old.colour()));
    }

    public static Edit setColour(Graph graph, String id, String colour) {
        return change(graph, id, old -> new Comment(id, old.text(), old.corner(), old.width(), old.height(), colour));
    }

    private static Comment sized(Comment old, Box box) {
        Box large = box.union(Box.at(box.corner(), SMALLEST, SMALLEST));
        return new Comment(old.id(), old.text(), large.corner(), large.width(), large.height(), old.colour());
    }

    private static Edit change(Graph graph, String id, UnaryOperator<Comment> change) {
        return graph.edit(draft -> draft.changeComments(old -> old.id().equals(id) ? change.apply(old) : old));
    }
}
