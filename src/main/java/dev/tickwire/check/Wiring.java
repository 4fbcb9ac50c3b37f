package dev.tickwire.check;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One blueprint or inline binding as the engine builds it: nodes, and the pins that wires join. */
final class Wiring {
    /** The blueprint's name; null for an inline binding. */
    final @Nullable String name;

    final Site site;
    final Blueprint graph;
    final Catalog catalog;
    final Map<String, Node> nodes = new LinkedHashMap<>();
    final List<Node> subgraphs = new ArrayList<>();
    final List<Pin> pins = new ArrayList<>();
    final List<Pin.Arc> arcs = new ArrayList<>();

    /** The nodes that a link from a missing node leads to. */
    final List<Node> cutOff = new ArrayList<>();

    /** The graph's own inputs and outputs, but for those that stand for a missing node. */
    final Map<String, Pin> entries = new LinkedHashMap<>();

    final Map<String, Pin> exits = new LinkedHashMap<>();

    private final Set<String> types = new HashSet<>();
    private final Map<PinRef, Pin> inputs = new HashMap<>();
    private final Map<PinRef, Pin> outputs = new HashMap<>();
    private final Map<String, Set<String>> firedBy = new HashMap<>();

    /** @param built the wirings of the blueprints that this one may nest */
    Wiring(
            @Nullable String name,
            Site site,
            Blueprint graph,
            Content content,
            Catalog catalog,
            Map<String, Wiring> built) {
        this.name = name;
        this.site = site;
        this.graph = graph;
        this.catalog = catalog;
        List<GraphNode> written = graph.nodes();
        for (int i = 0; i < written.size(); i++) {
            GraphNode json = written.get(i);
            if (json.json().get("id") instanceof Str) {
                types.add(json.type());
                Wiring nested = built.get(StructureNodes.nestedBlueprint(json));
                nodes.put(
                        json.id(),
                        new Node(
                                this,
                                node(i),
                                json,
                                catalog.nodeType(json.type()),
                                catalog.signature(json, content),
                                nested));
            }
        }
        nodes.values().stream().filter(Node::isSubgraph).forEach(subgraphs::add);
        List<Link> links = graph.links();
        for (int i = 0; i < links.size(); i++) {
            join(i, links.get(i).from(), links.get(i).to());
        }
        graph.inputs().forEach((key, pin) -> tie(entries, key, PinRef.of(pin), true));
        graph.outputs().forEach((key, pin) -> tie(exits, key, PinRef.of(pin), false));
        if (!exits.isEmpty()) {
            entries.forEach(
                    (key, entry) -> firedBy.put(key, exitsAmong(Components.reached(List.of(entry), Pin::next))));
        }
    }

    @Nullable
    Pin input(PinRef pin) {
        return inputs.get(pin);
    }

    @Nullable
    Pin output(PinRef pin) {
        return outputs.get(pin);
    }

    /** The graph's outputs that may fire at once when that input does. */
    Set<String> outputsFiredBy(String entry) {
        return firedBy.getOrDefault(entry, Set.of());
    }

    boolean isFiredByAnInput(String exit) {
        return firedBy.values().stream().anyMatch(fired -> fired.contains(exit));
    }

    boolean hasType(String type) {
        return types.contains(type);
    }

    List<Wiring> nested() {
        return subgraphs.stream()
                .map(node -> node.nested)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The entry of {@code nodes} at that index. */
    Site node(int index) {
        return name == null
                ? site
                : site.at("nodes")
                        .at(index)
                        .shownAt(new Place.OfNode(name, graph.nodes().get(index).id()));
    }

    Site link(int index) {
        return site.at("links").at(index).shownAt(new Place.OfLink(Objects.requireNonNull(name), index));
    }

    Site terminal(Item terminal) {
        if (name == null) {
            return site;
        }
        return site.at(terminal.kind() == Item.Kind.INPUT ? "inputs" : "outputs")
                .at(terminal.id())
                .shownAt(new Place.OfItem(name, terminal));
    }

    /** A fix made of graph edits, on this blueprint as it is by then; null for an inline binding. */
    @Nullable
    Fix fix(String label, Function<Graph, Edit> edit) {
        String blueprint = name;
        Catalog types = catalog;
        return blueprint == null
                ? null
                : new Fix(
                        label,
                        document ->
                                edit.apply(Graph.of(document, blueprint, types)).apply(document));
    }

    private Set<String> exitsAmong(Set<Pin> reached) {
        return exits.keySet().stream()
                .filter(key -> reached.contains(exits.get(key)))
                .collect(Collectors.toSet());
    }

    private void join(int index, PinRef from, PinRef to) {
        Node source = nodes.get(from.node());
        Node target = nodes.get(to.node());
        if (source != null && target != null) {
            Pin.Arc arc = new Pin.Arc(index, pin(source, from, false), pin(target, to, true));
            arcs.add(arc);
            arc.from().arcs.add(arc);
            arc.to().arcs.add(arc);
        } else if (target != null) {
            cutOff.add(target);
        }
    }

    private void tie(Map<String, Pin> terminals, String key, PinRef pin, boolean isInput) {
        Node node = nodes.get(pin.node());
        if (node != null) {
            terminals.put(key, pin(node, pin, isInput));
        }
    }

    private Pin pin(Node node, PinRef reference, boolean isInput) {
        return (isInput ? inputs : outputs).computeIfAbsent(reference, unused -> {
            Pin pin = new Pin(pins.size(), node, reference.pin(), isInput);
            pins.add(pin);
            (isInput ? node.inputs : node.outputs).add(pin);
            return pin;
        });
    }
}
