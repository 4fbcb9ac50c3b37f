package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.CommentEdits;
import org.jspecify.annotations.Nullable;

/** What is under a point of the canvas. */
public sealed interface Hit permits DrawnNode, DrawnPin, Hit.Ground, Hit.OnLink, Hit.OnBend, Hit.OnComment {
    record Ground() implements Hit {}

    /** @param curve which of its curves, so also where a new bend goes among the others */
    record OnLink(@Override DrawnLink link, int curve) implements Hit {}

    record OnBend(@Override DrawnLink link, int index) implements Hit {}

    /**
     * On a comment's title bar or edge; the rest of it counts as ground.
     *
     * @param across -1 on the left edge, 1 on the right, else 0
     * @param down -1 on the top edge, 1 on the bottom, else 0
     */
    record OnComment(Comment comment, int across, int down) implements Hit {
        public static Box titleBar(Comment comment) {
            return Box.at(comment.corner(), comment.width(), Math.min(comment.height(), CommentEdits.TITLE));
        }

        @Override
        public Item item() {
            return Item.comment(comment.id());
        }
    }

    /** The node, terminal or comment that a click here would select. */
    default @Nullable Item item() {
        return null;
    }

    /** The link that a click here would select. */
    default @Nullable DrawnLink link() {
        return null;
    }
}
