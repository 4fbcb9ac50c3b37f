package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.ui.canvas.geometry.Cable;
import dev.tickwire.ui.canvas.geometry.Socket;
import dev.tickwire.ui.canvas.paint.CablePainter;
import dev.tickwire.ui.canvas.paint.GraphPainter;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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
    /** The cables with one end lifted. */
    private final List<Cable> stretched;

    private final @Nullable Item loneNode;
    private Point offset = Point.ORIGIN;
    private @Nullable Cable splice;

    /** @param held the box of the item under the pointer, whose corner is what snaps */
    MoveGesture(CanvasModel model, Pointer start, Box held) {
        this.model = model;
        this.start = start.at();
        this.held = held;
        items = model.selectedPresent();
        lifted = LayoutEdits.carried(model.graph(), items);
        stretched = lifted.stream()
                .flatMap(model.geometry()::cablesOf)
                .filter(cable -> isLifted(cable.from()) != isLifted(cable.to()))
                .limit(MOST_STRETCHED)
                .toList();
        loneNode = model.onlySelected()
                .filter(item -> item.kind() == Item.Kind.NODE
                        && model.geometry().cablesOf(item).findAny().isEmpty())
                .orElse(null);
        model.marks().lift(lifted);
    }

    private boolean isLifted(Socket socket) {
        return lifted.contains(socket.port().item());
    }

    @Override
    public void moveTo(Pointer pointer) {
        Point exact = new Point(pointer.at().x() - start.x(), pointer.at().y() - start.y());
        offset = pointer.alt()
                ? new Point(Math.rint(exact.x()), Math.rint(exact.y()))
                : new Point(snapped(held.x(), exact.x()), snapped(held.y(), exact.y()));
        model.marks().moveLifted(offset);
        splice = loneNode == null || pointer.alt()
                ? null
                : cableUnder(held.movedBy(offset.x(), offset.y()), pointer.at(), loneNode);
    }

    /** A move that ends on the grid, or none if it is so short that the item seems to be where it was. */
    private static double snapped(double from, double move) {
        return Math.abs(move) < NodeMetrics.GRID / 2 ? 0 : NodeMetrics.snapped(from + move) - from;
    }

    /** A cable that passes the middle of the node, or the pointer: a wide node is seldom held by its middle. */
    private @Nullable Cable cableUnder(Box box, Point pointer, Item node) {
        Box spine = new Box(box.centre().x() - 1, box.y(), 2, box.height());
        return Stream.of(spine, Box.around(pointer, NodeMetrics.GRID / 2))
                .flatMap(area -> model.geometry().cablesIn(area).stream())
                .sorted(Comparator.comparingDouble(cable -> cable.middle().distanceTo(box.centre())))
                .limit(MOST_SPLICES_TRIED)
                .filter(cable -> LinkEdits.spliceRefusal(model.graph(), cable.link(), node) == null)
                .findFirst()
                .orElse(null);
    }

    @Override
    public void paint(Pen pen, Box visible) {
        List<Cable> shown = stretched.stream()
                .map(cable -> Cable.of(moved(cable.from()), moved(cable.to()), cable.bends(), cable.order()))
                .filter(cable -> cable.crosses(visible))
                .toList();
        new GraphPainter(model.marks()).paintCables(pen, visible, shown);
        if (splice != null) {
            CablePainter.glow(pen, splice, Ink.HOVER);
        }
    }

    private Socket moved(Socket socket) {
        return isLifted(socket) ? socket.movedBy(offset.x(), offset.y()) : socket;
    }

    @Override
    public void end() {
        model.marks().lift(Set.of());
    }

    @Override
    public void commit() {
        Cable into = splice;
        Item node = loneNode;
        if (into != null && node != null) {
            model.apply("Splice node", graph -> move(graph).then(LinkEdits.splice(graph, into.link(), node)));
        } else if (!offset.equals(Point.ORIGIN)) {
            model.applyInBackground("Move", this::move);
        }
    }

    private Edit move(Graph graph) {
        return LayoutEdits.move(graph, items, offset.x(), offset.y());
    }

    @Override
    public String hint() {
        return splice == null ? "" : "Drop to splice it into this link. Hold Alt to leave the link alone.";
    }

    @Override
    public Cursor cursor() {
        return Cursor.MOVE;
    }
}
