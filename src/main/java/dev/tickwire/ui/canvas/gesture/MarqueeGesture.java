package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Selects the nodes that a rectangle touches and the comments that it holds. Shift adds; the shortcut key toggles. */
final class MarqueeGesture implements Gesture {
    private static final int MOST_OUTLINES = 1500;

    private final CanvasModel model;
    private final Pointer start;
    private Box area;

    MarqueeGesture(CanvasModel model, Pointer start) {
        this.model = model;
        this.start = start;
        area = Box.around(start.at(), 0);
    }

    @Override
    public void moveTo(Pointer pointer) {
        area = Box.between(start.at(), pointer.at());
    }

    @Override
    public void paint(Pen pen, Box visible) {
        Color ink = pen.colour(Ink.HOVER);
        List<DrawnNode> caught = model.geometry().nodesIn(area);
        if (caught.size() <= MOST_OUTLINES) {
            caught.forEach(node -> pen.fill(node.box(), 0, Pen.faded(ink, 0.22)));
        }
        pen.fill(area, 0, Pen.faded(ink, 0.08));
        pen.outline(area, 0, ink, 1 / pen.scale());
    }

    @Override
    public void commit() {
        Set<Item> chosen = new LinkedHashSet<>(start.extending() ? model.selected() : Set.of());
        Stream<Item> comments = model.geometry().commentsIn(area).stream()
                .filter(comment -> area.contains(comment.box()))
                .map(comment -> Item.comment(comment.id()));
        Stream.concat(comments, model.geometry().nodesIn(area).stream().map(DrawnNode::item))
                .forEach(item -> {
                    if (!chosen.add(item) && start.shortcut()) {
                        chosen.remove(item);
                    }
                });
        model.select(chosen);
    }
}
