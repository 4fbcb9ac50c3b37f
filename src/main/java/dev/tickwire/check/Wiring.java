package dev.tickwire.check;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Origin;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One blueprint or inline binding as the engine builds it: nodes, and the pins that wires join. */
final class Wiring {
    /** The blueprint's name; null for an inline binding. */
    final @Nullable String name;

    /** These three change with {@link #turnTo}. */
    Site site;

    Reading reading;
    Blueprint graph;
    final Catalog catalog;

    /** Of two with one id only the last, as in the engine. */
    final List<Node> nodes;

    final List<Node> subgraphs = new ArrayList<>(0);

    /** The nodes that send or hear bus events. */
    final List<Node> onBus = new ArrayList<>(0);

    /** The nodes of a type that nothing declares. */
    final List<Node> undeclared = new ArrayList<>(0);

    final List<Pin> pins = new ArrayList<>();
    final List<Pin.Arc> arcs;

    /** The indices of the links that lack a node or a pin. */
    final List<Integer> looseLinks = new ArrayList<>(0);

    /** The nodes that a link from a missing node leads to. */
    final List<Node> cutOff = new ArrayList<>();

    /** The graph's own inputs and outputs, but for those that stand for a missing node. */
    final Map<String, Pin> entries = new LinkedHashMap<>();

    final Map<String, Pin> exits = new LinkedHashMap<>();

    private final Set<String> types = new HashSet<>();
    private final @Nullable Node[] bySlot;
    private boolean hasWiredParameter;
    private final Map<String, List<String>> firedBy = new HashMap<>();
    private final Set<String> firedByAnInput = new HashSet<>();

    /** @param built the wirings of the blueprints that this one may nest */
    Wiring(
            @Nullable String name,
            Site site,
            Reading reading,
            Content content,
            Catalog catalog,
            Map<String, Wiring> built) {
        this.name = name;
        this.site = site;
        this.reading = reading;
        this.graph = reading.graph;
        this.catalog = catalog;
        nodes = new ArrayList<>(reading.nodes.size());
        arcs = new ArrayList<>(reading.links.size());
        bySlot = new Node[reading.slotCount()];
        for (int i = 0; i < reading.nodes.size(); i++) {
            build(i, content, built);
        }
        for (int i = 0; i < reading.nodes.size(); i++) {
            enlist(i);
        }
        for (int i = 0; i < reading.links.size(); i++) {
            join(i);
        }
        graph.inputs().forEach((key, pin) -> tie(entries, key, PinRef.of(pin), true));
        graph.outputs().forEach((key, pin) -> tie(exits, key, PinRef.of(pin), false));
        if (!exits.isEmpty()) {
            followEntries();
        }
    }

    /**
     * Becomes the wiring of a later version, if that differs only in nodes that are alike.
     *
     * @return false if it differs in more, which leaves this as it was
     */
    @SuppressWarnings("ReferenceEquality") // Identity tells at no cost what an edit did not touch.
    boolean turnTo(Site newSite, Reading later) {
        if (later.nodes.size() != reading.nodes.size()
                || !later.links.equals(reading.links)
                || !later.graph.inputs().equals(graph.inputs())
                || !later.graph.outputs().equals(graph.outputs())) {
            return false;
        }
        int[] changed = IntStream.range(0, later.nodes.size())
                .filter(i -> later.nodes.get(i) != reading.nodes.get(i))
                .toArray();
        if (!IntStream.of(changed).allMatch(i -> later.nodes.get(i).isAlike(reading.nodes.get(i)))) {
            return false;
        }
        site = newSite;
        reading = later;
        graph = later.graph;
        for (int i : changed) {
            Node node = builtFrom(i);
            if (node != null) {
                node.entry = later.nodes.get(i);
            }
        }
        return true;
    }

    @Nullable
    Node find(String id) {
        int slot = reading.slotOf(id);
        return slot == Reading.NO_SLOT || slot >= bySlot.length ? null : bySlot[slot];
    }

    boolean hasWiredParameter() {
        return hasWiredParameter;
    }

    /** The graph's outputs that may fire at once when that input does, in their own order. */
    List<String> outputsFiredBy(String entry) {
        return firedBy.getOrDefault(entry, List.of());
    }

    boolean isFiredByAnInput(String exit) {
        return firedByAnInput.contains(exit);
    }

    boolean hasType(String type) {
        return types.contains(type);
    }

    List<Wiring> nested() {
        return subgraphs.isEmpty()
                ? List.of()
                : subgraphs.stream()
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

    private void followEntries() {
        List<String> names = List.copyOf(exits.keySet());
        Map<Pin, List<Integer>> exitsAt = IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> Objects.requireNonNull(exits.get(names.get(i)))));
        entries.forEach((key, entry) -> {
            List<String> fired = Components.reached(List.of(entry), Pin::next).stream()
                    .flatMap(pin -> exitsAt.getOrDefault(pin, List.of()).stream())
                    .sorted()
                    .map(names::get)
                    .toList();
            firedBy.put(key, fired);
            firedByAnInput.addAll(fired);
        });
    }

    private void build(int index, Content content, Map<String, Wiring> built) {
        NodeEntry entry = reading.nodes.get(index);
        if (entry.slot == Reading.NO_SLOT) {
            return;
        }
        types.add(entry.type.name());
        bySlot[entry.slot] = entry.nestedName == null
                ? new Node(this, entry, index, entry.signature, null)
                : new Node(this, entry, index, catalog.signature(entry.json, content), built.get(entry.nestedName));
    }

    /** Null for an entry without an id, and for one whose id a later one takes. */
    private @Nullable Node builtFrom(int index) {
        int slot = reading.nodes.get(index).slot;
        Node node = slot == Reading.NO_SLOT ? null : bySlot[slot];
        return node != null && node.index == index ? node : null;
    }

    private void enlist(int index) {
        Node node = builtFrom(index);
        if (node == null) {
            return;
        }
        NodeEntry entry = node.entry;
        nodes.add(node);
        if (node.isSubgraph()) {
            subgraphs.add(node);
        } else if (entry.type.origin() == Origin.ASSUMED) {
            undeclared.add(node);
        } else if (entry.onBus != null) {
            onBus.add(node);
        }
    }

    private void join(int index) {
        LinkEntry link = reading.links.get(index);
        Node source = bySlot[link.fromSlot];
        Node target = bySlot[link.toSlot];
        boolean isWhole = false;
        if (source != null && target != null) {
            Pin.Arc arc = new Pin.Arc(index, pin(source, link.fromPin, false), pin(target, link.toPin, true));
            isWhole = arc.from().output != null && arc.to().input != null;
            arcs.add(arc);
            arc.from().arcs.add(arc);
            arc.to().arcs.add(arc);
        } else if (target != null) {
            cutOff.add(target);
        }
        if (!isWhole) {
            looseLinks.add(index);
        }
    }

    private void tie(Map<String, Pin> terminals, String key, PinRef pin, boolean isInput) {
        Node node = find(pin.node());
        if (node != null) {
            terminals.put(key, pin(node, pin.pin(), isInput));
        }
    }

    private Pin pin(Node node, String pinName, boolean isInput) {
        Pin pin = node.pin(pinName, isInput);
        if (pin == null) {
            pin = node.wire(pins.size(), pinName, isInput);
            pins.add(pin);

            hasWiredParameter |= pin.isParameter();
        }
        return pin;
    }
}
