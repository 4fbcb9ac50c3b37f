package dev.tickwire.ui.canvas.gesture;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.paint.Ink;
import dev.tickwire.ui.canvas.paint.Pen;
import dev.tickwire.ui.canvas.paint.Preview;
import dev.tickwire.ui.canvas.state.CanvasModel;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.paint.Color;

/** Selects the nodes that a rectangle touches and the comments that it holds.  */
record MarqueeGesture(CanvasModel model, Pointer start) implements Gesture {
    private static final int MOST_OUTLINES = 1500;

    @Override
    public Proposal at(Pointer pointer) {
        Box area = Box.between(start.at(), pointer.at());
        return new Proposal(Cursor.DEFAULT, Preview.NONE, (pen, visible) -> paint(pen, area), () -> select(area));
    }

    private void paint(Pen pen, Box area) {
        Color ink = pen.colour(Ink.HOVER);
        List<DrawnNode> caught = model.geometry().nodesIn(area);
        if (caught.size() <= MOST_OUTLINES) {
            caught.forEach(node -> pen.fill(node.box(), 0, Pen.faded(ink, 0.22)));
        }
        pen.fill(area, 0, Pen.faded(ink, 0.08));
        pen.outline(area, 0, ink, 1 / pen.scale());
    }

    private void select(Box area) {
        Stream<Item> comments = model.geometry().commentsIn(area).stream()
                .filter(comment -> area.contains(comment.box()))
                .map(comment -> Item.comment(comment.id()));
        Stream<Item> nodes = model.geometry().nodesIn(area).stream().map(DrawnNode::item);
        model.select(start.choose(model.selected(), Stream.concat(comments, nodes)));
    }
}
