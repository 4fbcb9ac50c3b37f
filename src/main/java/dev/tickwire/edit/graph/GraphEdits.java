package dev.tickwire.edit.graph;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds and deletes nodes. */
public final class GraphEdits {
    private GraphEdits() {}

    /** Adds a node with a fresh id, with its top left corner at {@code corner}. */
    public static Addition add(Graph graph, String type, Obj settings, Point corner) {
        GraphNode node = GraphNode.of(new Ids(graph).next(type), type).withSettings(settings);
        Item item = Item.node(node.id());
        Edit edit = graph.edit(draft -> {
            Nesting.requireNoLoop(draft.before(), List.of(node));
            draft.addNodes(List.of(node));
            draft.place(item, corner);
        });
        return new Addition(edit, Set.of(item));
    }

    /**
     * Adds a node where a dragged link was dropped, with the first pin that fits at that point and wired to {@code
     * dragged}. If no pin fits, the node arrives without a link. A parameter is fed as {@link Feeding} does it, so that what
     * is added may be an expression; the item is then the parameter's node.
     */
    public static Addition addWired(
            Graph graph, String type, Obj settings, Point drop, Port dragged, Side draggedSide) {
        String expression = draggedSide == Side.IN ? Feeding.expressionFor(graph, type, settings, dragged) : null;
        if (expression != null) {
            return new Addition(Feeding.express(graph, dragged, expression), Set.of(dragged.item()));
        }
        Addition added = add(graph, type, settings, drop);
        Side side = draggedSide.opposite();
        return added.then(document -> {
            Graph now = graph.in(document);
            Port port = WiringRule.firstFit(now, added.item(), side, dragged);
            if (port == null) {
                return document;
            }
            Point anchor = now.metrics(added.item()).anchor(side, port.pin());
            Point corner = NodeMetrics.snapped(drop.minus(anchor));
            double level = now.anchor(dragged, draggedSide).y() - anchor.y();
            // Rows are not a multiple of the grid, so snapping would put a kink into a level link.
            boolean nearlyLevel = Math.abs(level - corner.y()) < NodeMetrics.GRID;
            GraphLink link = side.link(port, dragged);
            return now.edit(draft -> draft.place(added.item(), nearlyLevel ? new Point(corner.x(), level) : corner))
                    .then(side == Side.OUT ? Feeding.connectNew(now, link) : LinkEdits.connect(now, link))
                    .apply(document);
        });
    }

    /** Adds a node and leads a link through it; if it cannot take the link, it arrives beside it. */
    public static Addition addSpliced(Graph graph, String type, Obj settings, Point corner, GraphLink link) {
        Addition added = add(graph, type, settings, corner);
        Edit splicing = document -> LinkEdits.spliceRefusal(graph.in(document), link, added.item()) != null
                ? document
                : LinkEdits.splice(graph, link, added.item()).apply(document);
        return added.then(splicing);
    }

    /** Deletes items with their links, and other links. Subgraph nodes lose their links to a deleted terminal. */
    public static Edit delete(Graph graph, Collection<Item> items, Collection<GraphLink> links) {
        Set<Item> doomed = Set.copyOf(items);
        Set<GraphLink> broken = Set.copyOf(links);
        Edit edit = graph.edit(draft -> {
            draft.removeLinks(broken::contains);
            draft.remove(doomed);
        });
        Set<Item> terminals = doomed.stream().filter(Terminals::isTerminal).collect(Collectors.toSet());
        return terminals.isEmpty()
                ? edit
                : edit.then(
                        TerminalEdits.inUsers(graph, terminal -> terminals.contains(terminal) ? null : terminal.id()));
    }

    /** Deletes items, and links whatever triggered a deleted node to whatever that node went on to, in the same order. */
    public static Edit deleteKeepingFlow(Graph graph, Collection<Item> items) {
        Set<Item> doomed = Set.copyOf(items);
        return graph.edit(draft -> new Bypass(draft, doomed).bridge()).then(delete(graph, items, List.of()));
    }
}
