package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.GraphMarks;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Geometry;
import dev.tickwire.ui.canvas.paint.Layer.Marked;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a graph differs from the saved one.
 *
 * @param saved where things were then, to show the removed ones
 */
public record ChangeMarks(GraphMarks marks, @Nullable Geometry saved) {
    public static final ChangeMarks NONE = new ChangeMarks(GraphMarks.NONE, null);

    @Nullable
    Ink of(Item item) {
        return ink(marks.items().get(item));
    }

    @Nullable
    Ink of(GraphLink link) {
        return ink(marks.links().get(link));
    }

    List<Marked<DrawnNode>> removedNodes(Box area) {
        return removed(geometry -> geometry.nodesIn(area), node -> of(node.item()));
    }

    List<Marked<DrawnLink>> removedLinks(Box area) {
        return removed(geometry -> geometry.linksIn(area), link -> of(link.id()));
    }

    private <T> List<Marked<T>> removed(Function<Geometry, List<T>> find, Function<T, @Nullable Ink> inkOf) {
        List<T> found = saved == null ? List.of() : find.apply(saved);
        return found.stream()
                .filter(thing -> inkOf.apply(thing) == Ink.REMOVED)
                .map(thing -> new Marked<>(thing, Ink.REMOVED, Badge.NONE))
                .toList();
    }

    private static @Nullable Ink ink(Change.@Nullable Kind kind) {
        return kind == null
                ? null
                : switch (kind) {
                    case ADDED -> Ink.ADDED;
                    case CHANGED -> Ink.CHANGED;
                    case REMOVED -> Ink.REMOVED;
                };
    }
}
