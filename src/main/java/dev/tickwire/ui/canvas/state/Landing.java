package dev.tickwire.ui.canvas.state;

import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Retyping;
import dev.tickwire.ui.canvas.geometry.DrawnLink;
import dev.tickwire.ui.canvas.geometry.DrawnPin;
import java.util.Set;

/** Where a new node goes, and how it is wired on arriving. */
public sealed interface Landing {
    Point point();

    /** Puts the choice there. */
    Addition receive(Graph graph, NodeChoice choice);

    /** Whether the node search offers the choice here. */
    boolean takes(Graph graph, NodeChoice choice);

    /** @param point of the node's top left corner */
    record OnGround(@Override Point point) implements Landing {
        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            return choice.at(graph, NodeMetrics.snapped(point));
        }

        @Override
        public boolean takes(Graph graph, NodeChoice choice) {
            return true;
        }
    }

    /** At the loose end of a link that was dragged from a pin. */
    record FromPin(@Override Point point, DrawnPin dragged) implements Landing {
        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            return choice.wiredTo(graph, point, dragged);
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
            Point corner = NodeMetrics.snapped(point);
            return choice instanceof NodeChoice.OfNode node
                    ? GraphEdits.addSpliced(graph, node.type().name(), node.settings(), corner, link.id())
                    : choice.at(graph, corner);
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
            return choice instanceof NodeChoice.OfNode;
        }

        @Override
        public Addition receive(Graph graph, NodeChoice choice) {
            NodeChoice.OfNode other = (NodeChoice.OfNode) choice;
            return new Addition(
                    Retyping.replace(graph, node.id(), other.type().name(), other.settings()), Set.of(node));
        }
    }
}
