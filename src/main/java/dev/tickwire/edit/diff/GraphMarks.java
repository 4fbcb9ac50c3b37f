package dev.tickwire.edit.diff;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.model.Blueprint;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the canvas colours in one blueprint. Removed items and links are those of the older version; a link is changed if
 * it fires at another turn.
 */
public record GraphMarks(Map<Item, Change.Kind> items, Map<GraphLink, Change.Kind> links) {
    public static final GraphMarks NONE = new GraphMarks(Map.of(), Map.of());

    /** @param before null for a blueprint that is new */
    public static GraphMarks between(@Nullable Blueprint before, Blueprint after) {
        return new GraphDiff(new Notes(Wording.BY_ID), "").compare(before == null ? Blueprint.EMPTY : before, after);
    }
}
