package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.diff.Change;
import dev.tickwire.edit.diff.GraphMarks;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.List;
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
        return saved == null
                ? List.of()
                : saved.nodesIn(area).stream()
                        .filter(node -> of(node.item()) == Ink.REMOVED)
                        .map(ChangeMarks::removed)
                        .toList();
    }

    List<Marked<DrawnLink>> removedLinks(Box area) {
        return saved == null
                ? List.of()
                : saved.linksIn(area).stream()
                        .filter(link -> of(link.id()) == Ink.REMOVED)
                        .map(ChangeMarks::removed)
                        .toList();
    }

    private static <T> Marked<T> removed(T thing) {
        return new Marked<>(thing, Ink.REMOVED, Badge.NONE);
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
