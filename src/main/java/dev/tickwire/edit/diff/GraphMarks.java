package dev.tickwire.edit.diff;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Wire;
import dev.tickwire.model.Blueprint;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the canvas colours in one blueprint. Removed items and wires are those of the older version; a wire is changed if
 * it fires at another turn.
 */
public record GraphMarks(Map<Item, Change.Kind> items, Map<Wire, Change.Kind> wires) {
    public static final GraphMarks NONE = new GraphMarks(Map.of(), Map.of());

    /** @param before null for a blueprint that is new */
    public static GraphMarks between(@Nullable Blueprint before, Blueprint after) {
        return GraphDiff.compare(new Notes(new Wording.ById()), "", before == null ? Blueprint.EMPTY : before, after);
    }
}
