package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a gesture changes in the picture of the graph while it lasts.
 *
 * @param lifted the items that are taken off the ground with their links, to be shown elsewhere
 * @param hidden the links that the gesture draws in its own way
 * @param dimmed tells the pins that will not take the dragged link
 */
public record Preview(Set<Item> lifted, Set<GraphLink> hidden, Predicate<DrawnPin> dimmed) {
    public static final Preview NONE = new Preview(Set.of(), Set.of(), pin -> false);

    public static Preview lifting(Set<Item> items) {
        return new Preview(items, Set.of(), NONE.dimmed);
    }

    public static Preview hiding(GraphLink link) {
        return new Preview(Set.of(), Set.of(link), NONE.dimmed);
    }

    /** Whether a link is shown whole on the ground, or else whole among what is lifted. */
    public boolean shows(GraphLink link, boolean onGround) {
        return shows(link.source(), onGround)
                && shows(link.target(), onGround)
                && (hidden.isEmpty() || !hidden.contains(link));
    }

    public boolean shows(Item item, boolean onGround) {
        return lifted.contains(item) != onGround;
    }
}
