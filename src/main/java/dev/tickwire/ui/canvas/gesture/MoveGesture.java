package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.LinkPainter;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * Moves the selection and what its comments carry, in steps of the grid unless Alt is held. A lone node without links
 * is spliced into the link on which it is dropped.
 */
final class MoveGesture implements Gesture {
    private static final int MOST_SPLICES_TRIED = 8;

    /** Of a hub's links only so many follow it until it is dropped. */
    private static final int MOST_STRETCHED = 1000;

    private final CanvasModel model;
    private final Point start;
    private final Box held;
    private final List<Item> items;
    private final Set<Item> lifted;
    /** The links with one end lifted. */
    private final List<DrawnLink> stretched;

    private final @Nullable Item loneNode;

    /** @param held the box of the item under the pointer, whose corner is what snaps */
    MoveGesture(CanvasModel model, Pointer start, Box held) {
        this.model = model;
        this.start = start.at();
        this.held = held;
        items = model.selectedPresent();
        lifted = LayoutEdits.carried(model.graph(), items);
        stretched = lifted.stream()
                .flatMap(model.geometry()::linksOf)
                .filter(link -> isLifted(link.from()) != isLifted(link.to()))
                .limit(MOST_STRETCHED)
                .toList();
        loneNode = model.onlySelected()
                .filter(item -> item.kind() == Item.Kind.NODE
                        && model.geometry().linksOf(item).findAny().isEmpty())
                .orElse(null);
    }

    private boolean isLifted(DrawnPin pin) {
        return lifted.contains(pin.item());
    }

    @Override
    public Proposal at(Pointer pointer) {
        Point exact = pointer.at().minus(start);
        Point offset = pointer.alt()
                ? new Point(Math.rint(exact.x()), Math.rint(exact.y()))
                : new Point(snapped(held.x(), exact.x()), snapped(held.y(), exact.y()));

        Function<Graph, Edit> move = graph -> LayoutEdits.move(graph, items, offset.x(), offset.y());
        Item node = pointer.alt() ? null : loneNode;
        DrawnLink splice = node == null ? null : linkUnder(held.movedBy(offset.x(), offset.y()), pointer.at(), node);
        Runnable commit = () -> {
            if (node != null && splice != null) {
                model.apply("Splice node", graph -> move.apply(graph).then(LinkEdits.splice(graph, splice.id(), node)));
            } else if (!offset.equals(Point.ORIGIN)) {
                model.apply("Move", move);
            }
        };
        return new Proposal(
                Cursor.MOVE,
                Preview.lifting(lifted),
                offset,
                splice == null ? "" : "Drop to splice it into this link. Hold Alt to leave the link alone.",
                (pen, visible) -> paint(pen, visible, offset, splice),
                commit);
    }

    /** A move that ends on the grid, or none if it is so short that the item seems to be where it was. */
    private static double snapped(double from, double move) {
        return Math.abs(move) < NodeMetrics.GRID / 2 ? 0 : NodeMetrics.snapped(from + move) - from;
    }

    /** A link that passes the middle of the node, or the pointer: a wide node is seldom held by its middle. */
    private @Nullable DrawnLink linkUnder(Box box, Point pointer, Item node) {
        Box spine = new Box(box.centre().x() - 1, box.y(), 2, box.height());
        return Stream.of(spine, Box.around(pointer, NodeMetrics.GRID / 2))
                .flatMap(area -> model.geometry().linksIn(area).stream())
                .sorted(Comparator.comparingDouble(link -> link.middle().distanceTo(box.centre())))
                .limit(MOST_SPLICES_TRIED)
                .filter(link -> LinkEdits.spliceRefusal(model.graph(), link.id(), node) == null)
                .findFirst()
                .orElse(null);
    }

    private void paint(Pen pen, Box visible, Point offset, @Nullable DrawnLink splice) {
        UnaryOperator<DrawnPin> moved = pin -> isLifted(pin) ? pin.movedBy(offset.x(), offset.y()) : pin;
        List<DrawnLink> shown = stretched.stream()
                .map(link -> DrawnLink.of(moved.apply(link.from()), moved.apply(link.to()), link.bends(), link.order()))
                .filter(link -> link.crosses(visible))
                .toList();
        LinkPainter.paintAll(pen, visible, shown, model.highlights());
        if (splice != null) {
            LinkPainter.glow(pen, splice, Ink.HOVER);
        }
    }
}
