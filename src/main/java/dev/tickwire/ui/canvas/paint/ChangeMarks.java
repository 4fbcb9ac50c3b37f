package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphPart;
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

    /** Each kind of change has an ink of its name. */
    @Nullable
    Ink of(GraphPart part) {
        Change.Kind kind = (part instanceof Item ? marks.items() : marks.links()).get(part);
        return kind == null ? null : Ink.valueOf(kind.name());
    }

    List<Marked<DrawnNode>> removedNodes(Box area) {
        return removed(geometry -> geometry.nodesIn(area), DrawnNode::item);
    }

    List<Marked<DrawnLink>> removedLinks(Box area) {
        return removed(geometry -> geometry.linksIn(area), DrawnLink::id);
    }

    private <T> List<Marked<T>> removed(Function<Geometry, List<T>> find, Function<T, GraphPart> partOf) {
        List<T> found = saved == null ? List.of() : find.apply(saved);
        return found.stream()
                .filter(thing -> of(partOf.apply(thing)) == Ink.REMOVED)
                .map(thing -> new Marked<>(thing, Ink.REMOVED, Badge.NONE))
                .toList();
    }
}
