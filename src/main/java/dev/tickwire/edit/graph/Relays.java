package dev.tickwire.edit.graph;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.GraphNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A terminal stands for exactly one pin, so its second link goes through a Relay. */
public final class Relays {
    public static final String TYPE = "Relay";
    private static final double GAP = 48;

    private Relays() {}

    /** The pin of a Relay on one side. */
    public static Port port(Item relay, Side side) {
        return new Port(relay, side == Side.IN ? "in" : "out");
    }

    /** Whether the link is there already, directly or through the Relay of a terminal. */
    static boolean joins(Graph graph, GraphLink link) {
        return has(graph, link)
                || has(graph, new GraphLink(behindRelay(graph, link.from()), behindRelay(graph, link.to())))
                || (link.from().isTerminal() && link.to().isTerminal() && sharesRelay(graph, link));
    }

    private static boolean has(Graph graph, GraphLink link) {
        List<GraphLink> leaving = graph.links(link.source(), Side.OUT);
        List<GraphLink> arriving = graph.links(link.target(), Side.IN);
        return (leaving.size() < arriving.size() ? leaving : arriving).contains(link);
    }

    private static boolean sharesRelay(Graph graph, GraphLink link) {
        Port far = farEnd(graph, link.source());
        return far != null
                && isRelay(graph, far.item())
                && has(graph, new GraphLink(port(far.item(), Side.OUT), link.to()));
    }

    /** Adds a link that the rule allows, with the Relays that it takes. */
    static void add(Draft draft, GraphLink link) {
        Port from =
                link.from().isTerminal() ? opened(draft, link.from(), link.to().isTerminal()) : link.from();
        Port to = link.to().isTerminal() ? opened(draft, link.to(), false) : link.to();
        draft.add(new GraphLink(from, to));
    }

    /** The port at which a terminal can take one more link: its own if it has none, else that of its Relay. */
    private static Port opened(Draft draft, Port terminal, boolean needsNode) {
        Graph graph = draft.now();
        Port far = farEnd(graph, terminal.item());
        Port existing = behindRelay(graph, terminal);
        if (!existing.equals(terminal) || (far == null && !needsNode)) {
            return existing;
        }
        Side side = Terminals.side(terminal.item());
        GraphNode node = GraphNode.of(new Ids(graph).next(TYPE), TYPE);
        Item relay = Item.node(node.id());
        Port open = port(relay, side);
        draft.addNodes(List.of(node));
        draft.add(side.link(terminal, port(relay, side.opposite())));
        if (far != null && far.item().kind() == Item.Kind.NODE && graph.has(far.item())) {
            draft.add(side.link(open, far));
        }
        makeRoom(draft, graph, terminal.item(), relay);
        return open;
    }

    /** The Relay takes the terminal's place, which steps outwards, where there is room as a rule. */
    private static void makeRoom(Draft draft, Graph graph, Item terminal, Item relay) {
        Box box = graph.box(terminal);
        NodeMetrics size = draft.now().metrics(relay);
        double top = box.y() + NodeMetrics.ROW / 2 - size.rowCentre(0);
        boolean input = terminal.kind() == Item.Kind.INPUT;
        draft.place(relay, new Point(input ? box.right() - size.width() : box.x(), top));
        draft.place(terminal, box.corner().plus((input ? -1 : 1) * (size.width() + GAP), 0));
    }

    /** For a terminal with a Relay that serves it alone, the Relay's other pin; else the port itself. */
    private static Port behindRelay(Graph graph, Port port) {
        Port far = port.isTerminal() ? farEnd(graph, port.item()) : null;
        Side side = Terminals.side(port.item());
        boolean own = far != null
                && isRelay(graph, far.item())
                && graph.links(far.item(), side.opposite()).size() == 1
                && far.equals(port(far.item(), side.opposite()));
        return far != null && own ? port(far.item(), side) : port;
    }

    private static @Nullable Port farEnd(Graph graph, Item terminal) {
        Side side = Terminals.side(terminal);
        List<GraphLink> ties = graph.links(terminal, side);
        return ties.isEmpty() ? null : side.opposite().end(ties.get(0));
    }

    private static boolean isRelay(Graph graph, Item item) {
        GraphNode node = graph.node(item);
        return node != null && node.type().equals(TYPE);
    }
}
