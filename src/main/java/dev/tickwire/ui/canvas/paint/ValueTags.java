package dev.tickwire.ui.canvas.paint;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Geometry;
import java.util.List;
import javafx.scene.text.TextAlignment;

/**
 * Writes the last values of one node's pins. A value stands above the link at its pin; where a neighbour leaves too little
 * room for it there, it goes under the node with the pin's name. No tag covers a node or another tag, and the tooltip has the whole value.
 */
public final class ValueTags {
    private static final double PIN_GAP = 9;
    private static final double NODE_GAP = 3;
    private static final double WIDEST = 176;

    private final Pen pen;
    private final Geometry geometry;
    private final DrawnNode node;
    private final List<Box> written;
    /** The top of the next tag under the node. */
    private double below;

    /** @param written where the tags of the nodes before it are, to which its own are added */
    public ValueTags(Pen pen, Geometry geometry, DrawnNode node, List<Box> written) {
        this.written = written;
        this.pen = pen;
        this.geometry = geometry;
        this.node = node;
        below = NotePainter.bottom(node) + NODE_GAP;
    }

    public void write(DrawnPin pin, String value) {
        boolean output = pin.side() == Side.OUT;
        Point beside = pin.centre().plus(output ? PIN_GAP : -PIN_GAP, -PIN_GAP - 1);
        double wanted = Math.min(WIDEST, Pen.labelWidth(value));
        double room = roomFrom(beside, output, wanted);
        if (room >= wanted || !writeBelow(pin.port().pin(), value, room)) {
            tag(value, beside, output ? TextAlignment.LEFT : TextAlignment.RIGHT, room);
        }
    }

    /** A tag is square and in the run's colours, so that it is not taken for a firing order. */
    private void tag(String text, Point anchor, TextAlignment alignment, double room) {
        String shown = Pen.fitted(text, room);
        double width = Pen.labelWidth(shown);
        Box box = Box.at(
                        anchor.plus(alignment == TextAlignment.LEFT ? 0 : -width, -Pen.CHIP_HEIGHT / 2),
                        width,
                        Pen.CHIP_HEIGHT)
                .grown(-1);
        if (written.stream().noneMatch(box::intersects)) {
            written.add(box);
            pen.label(shown, anchor, alignment, 0, pen.colour(Ink.VALUE), Ink.VALUE_TEXT);
        }
    }

    /** Does so only if more of the value shows there. */
    private boolean writeBelow(String pin, String value, double roomBeside) {
        String name = pin.isEmpty() ? "" : pin + ": ";
        Point start = new Point(node.box().x(), below + Pen.CHIP_HEIGHT / 2);
        double room = roomFrom(start, true, Math.max(WIDEST, node.box().width()));
        if (room - Typeface.SMALL.width(name) <= roomBeside) {
            return false;
        }
        tag(name + value, start, TextAlignment.LEFT, room);
        below += Pen.CHIP_HEIGHT + 1;
        return true;
    }

    private double roomFrom(Point anchor, boolean rightwards, double wanted) {
        double reach = wanted + NODE_GAP;
        Box strip = new Box(
                rightwards ? anchor.x() : anchor.x() - reach, anchor.y() - Pen.CHIP_HEIGHT / 2, reach, Pen.CHIP_HEIGHT);
        double room = wanted;
        for (DrawnNode other : geometry.nodesMeeting(strip)) {
            Box box = other.box();
            double gap = rightwards ? box.x() - anchor.x() : anchor.x() - box.right();
            room = Math.min(room, gap - NODE_GAP);
        }
        return room;
    }
}
