package dev.tickwire.edit.graph;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Port;
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Origin;
import dev.tickwire.runtime.types.Output;
import dev.tickwire.runtime.types.ValueType;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one rule for what may be wired, whether by dragging, splicing, moving links or pasting. */
public final class WiringRule {
    private WiringRule() {}

    /** Why the link cannot be added, in the user's words; null if it can. */
    public static @Nullable String refusal(Graph graph, GraphLink link) {
        String misfit = misfit(graph, link);
        return misfit != null ? misfit : Relays.joins(graph, link) ? "These pins are already linked." : null;
    }

    /**
     * The first pin of a node, triggers before the others, that takes a link from or to {@code other}. For a parameter,
     * outputs with a value of their own come first.
     */
    public static @Nullable Port firstFit(Graph graph, Item node, Side side, Port other) {
        GraphNode feeder = side == Side.OUT && graph.parameter(other) != null ? graph.node(node) : null;
        List<String> giving = feeder == null
                ? List.of()
                : graph.signature(feeder).outputs().stream()
                        .filter(output -> !output.passes())
                        .map(Output::name)
                        .toList();
        return graph.metrics(node).pins(side).stream()
                .sorted(Comparator.comparing(Pin::role)
                        .thenComparing(pin -> !giving.contains(pin.name()))
                        .thenComparing(pin -> !pin.name().equals("out")))
                .map(pin -> new Port(node, pin.name()))
                .filter(port -> refusal(graph, side.link(port, other)) == null)
                .findFirst()
                .orElse(null);
    }

    /** Whether a node that is not yet in the graph would have a pin for a link dragged from {@code dragged}. */
    public static boolean suits(Graph graph, Port dragged, Side draggedSide, GraphNode node) {
        Pin held = pin(graph, dragged, draggedSide);
        Signature signature = graph.signature(node);
        Origin origin = graph.catalog().nodeType(node.type()).origin();
        if (held == null) {
            return false;
        }
        return draggedSide == Side.OUT
                ? signature.inputs().stream().anyMatch(input -> fits(held.type(), input.type(), origin))
                : signature.outputs().stream()
                        .anyMatch(output -> fits(output.type(), held.type(), origin(graph, dragged)));
    }

    /** Why these two pins can never be linked, whatever other links there are; null if they can. */
    static @Nullable String misfit(Graph graph, GraphLink link) {
        Pin from = pin(graph, link.from(), Side.OUT);
        Pin to = pin(graph, link.to(), Side.IN);
        if (from == null || to == null) {
            return from == null ? absent(graph, link.from(), Side.OUT) : absent(graph, link.to(), Side.IN);
        }
        if (to.isTrigger() && feedsItself(graph, link)) {
            return "A node cannot trigger itself at once.";
        }
        if (!fits(from.type(), to.type(), origin(graph, link.to()))) {
            return "\"" + to.name() + "\" takes " + to.type().label() + ", but \"" + from.name() + "\" gives "
                    + from.type().label() + ".";
        }
        return null;
    }

    /** The engine's own nodes take nothing in place of an entity, unlike ours. */
    private static boolean fits(ValueType given, ValueType wanted, Origin receiver) {
        boolean exact = receiver == Origin.ENGINE && wanted == ValueType.ENTITY;
        return exact ? given == wanted || given == ValueType.ANY : wanted.accepts(given);
    }

    /** Only of our own nodes is it known when an output fires. */
    private static boolean feedsItself(Graph graph, GraphLink link) {
        GraphNode node = graph.node(link.source());
        if (node == null
                || !link.source().equals(link.target())
                || origin(graph, link.from()) != Origin.TICKWIRE
                || StructureNodes.nestedBlueprint(node) != null) {
            return false;
        }
        Output output = graph.signature(node).output(link.from().pin());
        return output != null && !output.later();
    }

    private static Origin origin(Graph graph, Port port) {
        GraphNode node = graph.node(port.item());
        return node == null
                ? Origin.TICKWIRE
                : graph.catalog().nodeType(node.type()).origin();
    }

    /** The pin if it can be wired. A type that nobody declared may have any pin; any other has only its own. */
    private static @Nullable Pin pin(Graph graph, Port port, Side side) {
        if (port.item().kind() == Item.Kind.COMMENT || !graph.has(port.item())) {
            return null;
        }
        NodeMetrics metrics = graph.metrics(port.item());
        int row = metrics.row(side, port.pin());
        if (row >= 0 && metrics.pins(side).get(row).declared()) {
            return metrics.pins(side).get(row);
        }
        boolean wrongWay = row < 0 && metrics.row(side.opposite(), port.pin()) >= 0;
        return origin(graph, port) == Origin.ASSUMED && !wrongWay ? Pin.undeclared(port.pin()) : null;
    }

    private static String absent(Graph graph, Port port, Side side) {
        if (!graph.has(port.item())) {
            return "There is no \"" + port.item().id() + "\" in this blueprint.";
        }
        NodeMetrics metrics = graph.metrics(port.item());
        if (metrics.row(side.opposite(), port.pin()) >= 0) {
            return "A link goes from an output to an input.";
        }
        return metrics.title() + " has no " + (side == Side.IN ? "input" : "output") + " \"" + port.pin() + "\".";
    }
}
