package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.graph.TerminalEdits;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnNode;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import dev.tickwire.ui.canvas.geometry.Hit;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Where a new node goes, and how it is wired on arriving. */
public sealed interface Landing {
    /** Kept in view beside a chain's newest node, for it to grow into and for the minimap. */
    double ROOM_AHEAD = 200;

    /** The room that a node is taken to need before it is chosen. */
    double NODE_WIDTH = 160;

    double NODE_HEIGHT = 96;
    double LINK_LENGTH = 80;
    /** How far below its top most nodes have their first pin. */
    double FIRST_PIN = NodeMetrics.HEADER_WITH_KEY + NodeMetrics.ROW / 2;

    Point point();

    /** Puts the choice there. */
    Addition receive(Graph graph, NodeChoice choice);

    /** Whether the node search offers the choice here. */
    default boolean takes(Graph graph, NodeChoice choice) {
        return true;
    }

    /**
     * Puts a choice on the canvas, selects it and brings it into view. If the keyboard was on a pin or link, it goes on
     * to the far side of the new node, so that a chain is built by repeating the command. An event node starts a chain.
     * A choice that became an expression leaves the keyboard on its pin.
     */
    default void land(CanvasModel model, NodeChoice choice, Consumer<DrawnNode> landed) {
        Optional<Side> side = model.pin().map(DrawnPin::side);
        Consumer<DrawnNode> goOn = added -> {
            Box box = added.box();
            model.view().include(side.isPresent() ? box.union(box.movedBy(ROOM_AHEAD, 0)) : box);
            boolean startsChain = !added.isTerminal() && added.isEvent();
            if (this instanceof FromPin from && from.dragged().item().equals(added.item())) {
                Optional.ofNullable(added.pin(Side.IN, from.dragged().port())).ifPresent(model::select);
            } else if (side.isPresent() || startsChain) {
                added.firstPin(side.orElse(Side.OUT)).ifPresent(model::select);
            }
            landed.accept(added);
        };
        String label = (this instanceof InPlaceOf ? "Replace with " : "Add ") + choice.label();
        model.add(label, graph -> receive(graph, choice), () -> model.onlyNode().ifPresent(goOn));
    }

    /** A link's length from a pin, and further down if another node is in the way. */
    static Landing beside(CanvasModel model, DrawnPin pin) {
        double x = pin.centre().x() + (pin.side() == Side.OUT ? LINK_LENGTH : -LINK_LENGTH);
        Point wanted = new Point(
                pin.side() == Side.OUT ? x : x - NODE_WIDTH, pin.centre().y() - FIRST_PIN);
        Point corner = model.geometry().freePlace(Box.at(wanted, NODE_WIDTH, NODE_HEIGHT));
        return new FromPin(new Point(x, corner.y() + FIRST_PIN), pin);
    }

    /** For a node that is put down at a point of the canvas, held by its header: in the link that is there, or on the ground. */
    static Landing under(CanvasModel model, Point pointer) {
        Point corner = NodeMetrics.snapped(pointer.plus(-3 * NodeMetrics.GRID, -NodeMetrics.GRID));
        return model.hitAt(pointer) instanceof Hit.OnLink on ? new InLink(corner, on.link()) : new OnGround(corner);
    }

    /** @param point of the node's top left corner */
    record OnGround(@Override Point point) implements Landing {
        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            Point corner = NodeMetrics.snapped(point);
            return choice.isNode()
                    ? GraphEdits.add(graph, choice.type(), choice.settings(), corner)
                    : TerminalEdits.add(graph, choice.kind(), corner);
        }
    }

    /** At the loose end of a link that was dragged from a pin. */
    record FromPin(@Override Point point, DrawnPin dragged) implements Landing {
        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            return choice.isNode()
                    ? GraphEdits.addWired(
                            graph, choice.type(), choice.settings(), point, dragged.port(), dragged.side())
                    : TerminalEdits.addWired(graph, point, dragged.port(), dragged.side());
        }

        @Override
        public boolean takes(Graph graph, NodeChoice choice) {
            return choice.suits(graph, dragged);
        }
    }

    /** In the course of a link; a node that does not fit into it is only put down there. */
    record InLink(@Override Point point, DrawnLink link) implements Landing {
        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            return choice.isNode()
                    ? GraphEdits.addSpliced(
                            graph, choice.type(), choice.settings(), NodeMetrics.snapped(point), link.id())
                    : new OnGround(point).receive(graph, choice);
        }

        @Override
        public boolean takes(Graph graph, NodeChoice choice) {
            return choice.suits(graph, link.from()) && choice.suits(graph, link.to());
        }
    }

    /** Instead of a node, with its links and settings. */
    record InPlaceOf(@Override Point point, Item node) implements Landing {
        @Override
        public boolean takes(Graph graph, NodeChoice choice) {
            return choice.isNode();
        }

        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            return new Addition(Retyping.replace(graph, node.id(), choice.type(), choice.settings()), Set.of(node));
        }
    }
}
