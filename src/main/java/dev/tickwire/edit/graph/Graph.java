package dev.tickwire.edit.graph;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.Input;
import dev.tickwire.runtime.Signature;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Setting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One blueprint of a document as the canvas shows it: boxes and links. It is cheap to make, indexes itself on first
 * use, and is safe to share between threads.
 *
 * <p>The engine's JSON has no form for a terminal without a link, so such a terminal exists only as a position in the
 * layout.
 */
public final class Graph {
    private final Document document;
    private final String name;
    private final Catalog catalog;
    private final Blueprint blueprint;
    private final Map<Item, NodeMetrics> metrics;
    /** Nodes of one type and settings have one shape, in every version of the document. */
    private final Map<Map.Entry<String, Obj>, NodeMetrics> shapes;

    private final Supplier<Topology> topology;

    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    private Graph(Document document, String name, Catalog catalog, @Nullable Graph earlier) {
        Blueprint found = document.content().blueprint(name);
        if (found == null) {
            throw new EditRefused("There is no blueprint \"" + name + "\".");
        }
        this.document = document;
        this.name = name;
        this.catalog = catalog;
        this.blueprint = found;
        boolean sameContent = earlier != null && earlier.document.content() == document.content();
        metrics = earlier != null && sameContent ? earlier.metrics : new ConcurrentHashMap<>();
        shapes = earlier != null ? earlier.shapes : new ConcurrentHashMap<>();
        topology = earlier != null && earlier.blueprint.json() == found.json()
                ? earlier.topology
                : Suppliers.memoize(() -> new Topology(found));
    }

    /** @throws EditRefused if the document has no such blueprint */
    public static Graph of(Document document, String name, Catalog catalog) {
        return new Graph(document, name, catalog, null);
    }

    /** The same blueprint in another version of the document. It shares the index if only the layout differs. */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    public Graph in(Document version) {
        return version == document ? this : new Graph(version, name, catalog, this);
    }

    /** The edit that makes these changes to a draft of this blueprint. */
    public Edit edit(Consumer<Draft> changes) {
        return version -> {
            Draft draft = new Draft(in(version));
            changes.accept(draft);
            return draft.finish();
        };
    }

    public Document document() {
        return document;
    }

    public String name() {
        return name;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Blueprint blueprint() {
        return blueprint;
    }

    public GraphLayout layout() {
        return document.layout().graph(name);
    }

    /** Inputs, nodes and outputs, each in the file's order, with unwired terminals after the wired; no comments. */
    public List<Item> items() {
        List<Item> items = new ArrayList<>(terminals(Item.Kind.INPUT));
        items.addAll(topology().items);
        items.addAll(terminals(Item.Kind.OUTPUT));
        return items;
    }

    /** The {@link #items}, then the comments. */
    public List<Item> itemsWithComments() {
        List<Item> all = items();
        layout().comments().forEach(comment -> all.add(Item.comment(comment.id())));
        return all;
    }

    /** The inputs or the outputs. */
    public List<Item> terminals(Item.Kind kind) {
        Set<Item> terminals = new LinkedHashSet<>();
        Terminals.ties(blueprint, kind).keys().forEach(key -> terminals.add(new Item(kind, key)));
        layout().positions().keySet().stream()
                .filter(item -> item.kind() == kind)
                .sorted(Comparator.comparing(Item::id))
                .forEach(terminals::add);
        return List.copyOf(terminals);
    }

    public boolean has(Item item) {
        return switch (item.kind()) {
            case NODE -> node(item) != null;
            case INPUT, OUTPUT ->
                Terminals.ties(blueprint, item.kind()).has(item.id())
                        || layout().positions().containsKey(item);
            case COMMENT -> comment(item.id()) != null;
        };
    }

    /** The node that an item stands for; null for other items, and for the missing end of a dangling link. */
    public @Nullable GraphNode node(Item item) {
        return topology().node(item);
    }

    /** @throws EditRefused if the node is gone */
    public GraphNode requireNode(String id) {
        GraphNode node = node(Item.node(id));
        if (node == null) {
            throw new EditRefused("There is no node \"" + id + "\" in " + name + ".");
        }
        return node;
    }

    public @Nullable Comment comment(String id) {
        return Iterables.find(layout().comments(), comment -> comment.id().equals(id), null);
    }

    public Signature signature(GraphNode node) {
        return catalog.signature(node, document.content());
    }

    /** The ties of inputs, the links, then the ties of outputs: for any one pin, that is firing order. */
    public List<GraphLink> links() {
        return Collections.unmodifiableList(topology().links);
    }

    /** The links on one side of a box, in firing order. */
    public List<GraphLink> links(Item item, Side side) {
        return topology().at(item, side);
    }

    /** The links of one pin, in firing order. */
    public List<GraphLink> links(Port port, Side side) {
        return topology().at(port.item(), side).stream()
                .filter(link -> side.end(link).equals(port))
                .toList();
    }

    /** The geometry of a node or terminal. A missing node that links lead to has just the pins that they use. */
    public NodeMetrics metrics(Item item) {
        return metrics.computeIfAbsent(item, this::measure);
    }

    private NodeMetrics measure(Item item) {
        if (Terminals.isTerminal(item)) {
            return NodeMetrics.ofTerminal(item);
        }
        GraphNode node = node(item);
        NodeMetrics shape;
        if (node == null) {
            shape = NodeMetrics.ofNode(
                    GraphNode.of(item.id(), item.id()), new Signature(List.of(), List.of(), List.of(), Map.of()));
        } else if (StructureNodes.nestedBlueprint(node) != null) {
            shape = NodeMetrics.ofNode(node, signature(node));
        } else {
            shape = shapes.computeIfAbsent(
                    Map.entry(node.type(), node.settings()), unused -> NodeMetrics.ofNode(node, signature(node)));
        }
        return shape.withPinsOf(topology().at(item, Side.IN), topology().at(item, Side.OUT));
    }

    /** Where an item is. One that has no position yet counts as being at the origin. */
    public Box box(Item item) {
        Comment comment = item.kind() == Item.Kind.COMMENT ? comment(item.id()) : null;
        if (comment != null) {
            return comment.box();
        }
        NodeMetrics size = metrics(item);
        return Box.at(layout().positions().getOrDefault(item, Point.ORIGIN), size.width(), size.height());
    }

    /** The smallest box around the items; an empty one at the origin if there are none. */
    public Box bounds(Collection<Item> items) {
        return items.stream().map(this::box).reduce(Box::union).orElse(new Box(0, 0, 0, 0));
    }

    /** The pin at a port; an undeclared one if its node has no such pin. */
    public Pin pin(Port port, Side side) {
        NodeMetrics shape = metrics(port.item());
        int row = shape.row(side, port.pin());
        return row < 0 ? Pin.undeclared(port.pin()) : shape.pins(side).get(row);
    }

    /** The setting behind an input, if that is a parameter. */
    public @Nullable Setting parameter(Port input) {
        GraphNode node = node(input.item());
        return node == null || pin(input, Side.IN).role() != Input.Role.PARAMETER
                ? null
                : signature(node).setting(input.pin());
    }

    /** Where a link meets a port. */
    public Point anchor(Port port, Side side) {
        return box(port.item()).corner().plus(metrics(port.item()).anchor(side, port.pin()));
    }

    /** The nodes that links lead to or from, but that the blueprint lacks, by id. */
    public List<Item> missing() {
        return topology().missing.stream()
                .sorted(Comparator.comparing(Item::id))
                .toList();
    }

    /** The items that have a position. */
    public List<Item> placed() {
        return items().stream().filter(layout().positions()::containsKey).toList();
    }

    /** The items that have no position. */
    public List<Item> unplaced() {
        Map<Item, Point> positions = layout().positions();
        return items().stream().filter(item -> !positions.containsKey(item)).toList();
    }

    private Topology topology() {
        return topology.get();
    }
}
