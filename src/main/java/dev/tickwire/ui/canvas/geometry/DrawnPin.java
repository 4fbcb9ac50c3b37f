package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Promotion;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.types.ValueType;

/** A pin at its place on the canvas. */
public record DrawnPin(Port port, Side side, Point centre, Shape shape, ValueType type, boolean linked) implements Hit {
    /** What a pin does, told by how it looks. */
    public enum Shape {
        /** Runs its node, or fires: an arrow. */
        TRIGGER,
        /** Changes the node's state and fires nothing: a square. */
        CONTROL,
        /** Remembers a value: a circle. */
        PARAMETER,
        /** Used by a link, and perhaps a pin of a type that nobody declared: a diamond. */
        ASSUMED,
        /** Used by a link, but certainly not there: a diamond in the colour of errors. */
        ABSENT;

        static Shape of(Input.Role role) {
            return switch (role) {
                case TRIGGER -> TRIGGER;
                case CONTROL -> CONTROL;
                case PARAMETER -> PARAMETER;
            };
        }
    }

    @Override
    public Item item() {
        return port.item();
    }

    /** Whether this is the same pin of the same box, wherever it is now. */
    public Promotion promotionIn(Graph graph) {
        return new Promotion(graph, port, side);
    }

    public boolean isSameAs(DrawnPin other) {
        return side == other.side && port.equals(other.port);
    }

    public DrawnPin movedBy(double dx, double dy) {
        return new DrawnPin(port, side, centre.plus(dx, dy), shape, type, linked);
    }

    /** The link between this pin and one on the other side. */
    public GraphLink linkTo(DrawnPin other) {
        return side.link(port, other.port);
    }
}
