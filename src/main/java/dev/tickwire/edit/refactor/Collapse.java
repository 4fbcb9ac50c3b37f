package dev.tickwire.edit.refactor;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.ItemMoves;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Draft;
import dev.tickwire.edit.graph.Fragment;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Relays;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Renames;
import dev.tickwire.edit.names.Use;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves nodes into a new blueprint, and puts a Subgraph node in their place. Variables nodes stay outside, where both
 * sides can see what they declare.
 */
public final class Collapse {
    private static final double TERMINAL_GAP = 96;

    private final Graph graph;
    private final Set<Item> going;
    private final Item subgraph;
    private final Ids ids;
    private final Map<Port, String> inputs = new LinkedHashMap<>();
    private final Map<Port, String> outputs = new LinkedHashMap<>();
    private final Set<Item> named = new HashSet<>();
    private final List<Link> innerLinks = new ArrayList<>();
    private final Map<Item, Port> relays = new LinkedHashMap<>();
    private final Map<String, Map<String, GraphNode>> nestedNodes = new HashMap<>();
    private final Box bounds;

    private Collapse(Graph graph, Set<Item> going, Item subgraph) {
        this.graph = graph;
        this.going = going;
        this.subgraph = subgraph;
        this.ids = new Ids(graph);
        this.bounds = graph.bounds(going);
    }

    /** Collapses the nodes and comments among the items into the new blueprint {@code name}. Its item is the Subgraph node. */
    public static Addition of(Graph graph, Collection<Item> items, String name) {
        Item subgraph = Item.node(new Ids(graph).next(StructureNodes.SUBGRAPH));
        List<Item> chosen = List.copyOf(items);
        Edit edit = document -> {
            Graph now = graph.in(document);
            EditRefused.throwIf(nameRefusal(document.content(), name));
            Document collapsed = new Collapse(now, going(now, chosen), subgraph).into(name);
            requireStatesStaySeen(now, collapsed, name);
            return collapsed;
        };
        return new Addition(edit, Set.of(subgraph));
    }

    /** Why there can be no new blueprint of that name; null if there can. */
    public static @Nullable String nameRefusal(Content content, String name) {
        if (!(content instanceof Level level)) {
            return "A blueprint file holds one blueprint. Export it into a level to use subgraphs.";
        }
        return Renames.newBlueprintRefusal(level, name);
    }

    private static Set<Item> going(Graph graph, List<Item> chosen) {
        Set<Item> going = new LinkedHashSet<>();
        for (Item item : LayoutEdits.carried(graph, chosen)) {
            GraphNode node = graph.node(item);
            if (node != null
                    ? !node.type().equals(StructureNodes.VARIABLES)
                    : item.kind() == Item.Kind.COMMENT && graph.has(item)) {
                going.add(item);
            }
        }
        if (going.stream().noneMatch(item -> item.kind() == Item.Kind.NODE)) {
            throw new EditRefused("Select the nodes to collapse. Terminals and Variables nodes stay where they are.");
        }
        requireDistinctIds(graph);
        return going;
    }

    /** A States node takes its variable along, out of sight of what stays. */
    private static void requireStatesStaySeen(Graph before, Document after, String name) {
        for (GraphNode node : after.content().blueprintOrEmpty(name).nodes()) {
            for (String variable : StructureNodes.declaredVariables(node).keys()) {
                List<Use> were = Uses.of(before.document().content(), before.catalog())
                        .of(Name.variable(variable, before.name()));
                List<Use> are = Uses.of(after.content(), before.catalog()).of(Name.variable(variable, name));
                if (are.size() < were.size() || were.stream().anyMatch(use -> use.role() == Naming.Use.OVERRIDES)) {
                    throw new EditRefused("The state \"" + variable
                            + "\" is used outside the selection, and could not be seen from there. Leave its "
                            + node.type() + " node out, or select those nodes too.");
                }
            }
        }
    }

    static void requireDistinctIds(Graph graph) {
        if (graph.blueprint().nodesById().size() != graph.blueprint().nodes().size()) {
            throw new EditRefused("Two nodes of \"" + graph.name() + "\" have the same id. Fix that first.");
        }
    }

    private Document into(String name) {
        int slot = RunOrder.slot(graph, going);
        GraphNode node = GraphNode.of(subgraph.id(), StructureNodes.SUBGRAPH).withSetting("blueprint", new Str(name));
        Document outer = graph.edit(draft -> {
                    cutLinks(draft);
                    draft.rewire(link -> new GraphLink(outside(link.from(), Side.OUT), outside(link.to(), Side.IN)));
                    draft.insertNodes(slot, List.of(node));
                    draft.remove(going);
                    draft.place(subgraph, NodeMetrics.snapped(bounds.corner()));
                })
                .apply(graph.document());
        Fragment part = Fragment.of(graph, going);
        Document both = outer.withContent(
                        outer.content().withBlueprint(name, part.blueprint().withLinks(innerLinks)))
                .withLayout(outer.layout().with(name, part.layout()))
                .noting(ItemMoves.of(
                        graph.name(), name, going.stream().collect(Collectors.toMap(item -> item, item -> item))));
        return Graph.of(both, name, graph.catalog()).edit(this::addBoundary).apply(both);
    }

    /**
     * Takes the inner links out of the draft. A subgraph's output fires after the links inside, so a link to the outside
     * that fires before one of those leaves through a Relay of its own, which keeps its turn.
     */
    private void cutLinks(Draft draft) {
        Map<List<PinRef>, Integer> innerLeft = new HashMap<>();
        graph.blueprint().links().stream()
                .filter(link -> goes(link.from()) && goes(link.to()))
                .forEach(link -> innerLeft.merge(source(link), 1, Integer::sum));
        draft.replaceLinks(link -> {
            if (goes(link.from()) && goes(link.to())) {
                innerLeft.merge(source(link), -1, Integer::sum);
                innerLinks.add(link);
                return List.of();
            }
            if (!goes(link.from()) || innerLeft.getOrDefault(source(link), 0) == 0) {
                return List.of(link);
            }
            Item relay = Item.node(ids.next(Relays.TYPE));
            relays.put(relay, Port.of(link.from()));
            innerLinks.add(Link.of(link.from(), Relays.port(relay, Side.IN).toPinRef()));
            return List.of(link.withFrom(
                    pin(Relays.port(relay, Side.OUT), Side.OUT, link.from().pin())
                            .toPinRef()));
        });
    }

    /** The pin that really fires a link, as a path into subgraphs: two outputs of a Subgraph may stand for one pin. */
    private List<PinRef> source(Link link) {
        List<PinRef> path = new ArrayList<>();
        Set<String> entered = new HashSet<>();
        PinRef pin = link.from();
        GraphNode node = graph.node(Item.node(pin.node()));
        while (true) {
            String name = node == null ? null : StructureNodes.nestedBlueprint(node);
            Blueprint nested = name != null && entered.add(name)
                    ? graph.document().content().resolver().blueprint(name)
                    : null;
            path.add(nested == null ? pin : new PinRef(pin.node(), ""));
            if (nested == null) {
                return path;
            }
            pin = PinRef.of(nested.outputs().get(pin.pin()));
            node = nestedNodes
                    .computeIfAbsent(name, unused -> nested.nodesById())
                    .get(pin.node());
        }
    }

    private boolean goes(PinRef pin) {
        return going.contains(Item.node(pin.node()));
    }

    /** The port as the outer graph will know it. */
    private Port outside(Port port, Side side) {
        return going.contains(port.item()) ? pin(port, side, port.pin()) : port;
    }

    /** The Subgraph node's pin for a port inside. */
    private Port pin(Port inner, Side side, String wanted) {
        Predicate<String> taken = name -> !named.add(side == Side.IN ? Item.input(name) : Item.output(name));
        return new Port(
                subgraph,
                (side == Side.IN ? inputs : outputs).computeIfAbsent(inner, unused -> Ids.freeName(wanted, taken)));
    }

    /** Adds the Relays and terminals, in columns on either side, each as near the height of its pin as there is room. */
    private void addBoundary(Draft draft) {
        draft.addNodes(relays.keySet().stream()
                .map(relay -> GraphNode.of(relay.id(), Relays.TYPE))
                .toList());
        draft.addTies(Item.Kind.INPUT, ties(inputs));
        draft.addTies(Item.Kind.OUTPUT, ties(outputs));
        Map<Item, Double> heights = new LinkedHashMap<>();
        relays.forEach((relay, source) ->
                heights.put(relay, graph.anchor(source, Side.OUT).y()));
        double right = stack(draft, heights, bounds.right() + TERMINAL_GAP / 2, Side.OUT);
        Graph placed = draft.now();
        stack(draft, terminalHeights(placed, inputs, Item.Kind.INPUT, Side.IN), bounds.x() - TERMINAL_GAP, Side.IN);
        stack(draft, terminalHeights(placed, outputs, Item.Kind.OUTPUT, Side.OUT), right + TERMINAL_GAP / 2, Side.OUT);
    }

    private static Obj ties(Map<Port, String> terminals) {
        Map<String, Value> ties = new LinkedHashMap<>();
        terminals.forEach((port, name) -> ties.put(name, port.toPinRef().toJson()));
        return Obj.of(ties);
    }

    private Map<Item, Double> terminalHeights(Graph inner, Map<Port, String> terminals, Item.Kind kind, Side side) {
        Map<Item, Double> heights = new LinkedHashMap<>();
        terminals.forEach((port, name) -> heights.put(
                new Item(kind, name),
                (relays.containsKey(port.item()) ? inner : graph)
                        .anchor(port, side)
                        .y()));
        return heights;
    }

    /** Places a column outwards from {@code edge}, and gives its right edge. */
    private static double stack(Draft draft, Map<Item, Double> heights, double edge, Side side) {
        Graph now = draft.now();
        double free = Double.NEGATIVE_INFINITY;
        double right = edge;
        for (Map.Entry<Item, Double> wish :
                heights.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
            NodeMetrics size = now.metrics(wish.getKey());
            double top = Math.max(free, wish.getValue() - size.rowCentre(0));
            draft.place(wish.getKey(), new Point(side == Side.IN ? edge - size.width() : edge, top));
            free = top + size.height() + NodeMetrics.GRID;
            right = Math.max(right, edge + size.width());
        }
        return right;
    }
}
