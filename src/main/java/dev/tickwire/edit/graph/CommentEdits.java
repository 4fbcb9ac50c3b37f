package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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
        return sized(comment.id(), comment.text(), frame(inner), comment.colour());
    }

    /** The comment, widened if need be to hold those of some boxes that it holds once they have moved to the right. */
    static Comment stillAround(Comment comment, Stream<Box> boxes, double distance) {
        Box box = comment.box();
        double right = boxes.filter(box::contains)
                .mapToDouble(held -> held.right() + distance + PADDING)
                .reduce(box.right(), Math::max);
        return right == box.right()
                ? comment
                : sized(
                        comment.id(),
                        comment.text(),
                        Box.at(box.corner(), right - box.x(), box.height()),
                        comment.colour());
    }

    private static Box frame(Box inner) {
        return new Box(
                inner.x() - PADDING,
                inner.y() - PADDING - TITLE,
                inner.width() + 2 * PADDING,
                inner.height() + 2 * PADDING + TITLE);
    }

    public static Addition add(Graph graph, Box box, String text, String colour) {
        Comment comment = sized(new Ids(graph).next("comment"), text, box, colour);
        return new Addition(
                graph.edit(draft -> draft.addComments(List.of(comment))), Set.of(Item.comment(comment.id())));
    }

    /** Gives a comment another box, without moving what is in it. */
    public static Edit resize(Graph graph, String id, Box box) {
        return change(graph, id, old -> sized(id, old.text(), box, old.colour()));
    }

    public static Edit setText(Graph graph, String id, String text) {
        return change(graph, id, old -> new Comment(id, text, old.corner(), old.width(), old.height(), old.colour()));
    }

    public static Edit setColour(Graph graph, String id, String colour) {
        return change(graph, id, old -> new Comment(id, old.text(), old.corner(), old.width(), old.height(), colour));
    }

    private static Comment sized(String id, String text, Box box, String colour) {
        return new Comment(
                id, text, box.corner(), Math.max(SMALLEST, box.width()), Math.max(SMALLEST, box.height()), colour);
    }

    private static Edit change(Graph graph, String id, UnaryOperator<Comment> change) {
        return graph.edit(draft -> draft.replaceComments(draft.comments().stream()
                .map(comment -> comment.id().equals(id) ? change.apply(comment) : comment)
                .toList()));
    }
}
