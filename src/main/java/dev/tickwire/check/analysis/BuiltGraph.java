package dev.tickwire.check.analysis;

import dev.tickwire.check.Fix;
import dev.tickwire.edit.Digraphs;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Loops;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Str;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.types.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One blueprint or inline binding as the engine builds it: nodes, and the pins that links join. */
public final class BuiltGraph {

    public final BuiltLevel level;
    /** The blueprint's name; null for an inline binding. */
    public final @Nullable String name;

    public final Location location;
    public final Blueprint json;
    /** Those that a link or a terminal uses, in the order of first use. */
    public final List<BuiltPin> pins = new ArrayList<>();
    /** Those whose two nodes exist. */
    public final List<BuiltLink> links = new ArrayList<>();
    /** The graph's own inputs and outputs, but for those that stand for a missing node. */
    public final Map<String, BuiltPin> entries = new LinkedHashMap<>();

    public final Map<String, BuiltPin> exits = new LinkedHashMap<>();

    /** Those that an event starts, nested ones too, in the order in which one event reaches them. */
    public final List<BuiltNode> eventNodes;

    /** In the order in which its pins fire. */
    public final List<Visit> visits;

    /** What the bindings and Subgraph nodes that use the graph give each input. */
    final Map<String, PossibleValues> given = new HashMap<>();

    private final Map<String, BuiltNode> nodes = new LinkedHashMap<>();
    private final Map<String, List<String>> exitsFiredBy = new HashMap<>();
    private final Set<String> exitsFiredByAny = new HashSet<>();

    /** The blueprints that it nests must be built already. */
    BuiltGraph(BuiltLevel level, @Nullable String name, Location location, Blueprint json) {
        this.level = level;
        this.name = name;
        this.location = location;
        this.json = json;
        List<GraphNode> written = json.nodes();
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).json().get("id") instanceof Str id) {
                nodes.remove(id.value());
                nodes.put(id.value(), new BuiltNode(this, written.get(i), i));
            }
        }
        eventNodes = nodes().stream()
                .flatMap(node -> node.nested != null ? node.nested.eventNodes.stream() : Stream.of(node))
                .filter(BuiltNode::isEventNode)
                .distinct()
                .sorted(Comparator.comparing(node -> node.type.does(Trait.STARTS_ACTIVE)))
                .toList();
        List<Link> writtenLinks = json.links();
        IntStream.range(0, writtenLinks.size()).forEach(i -> join(i, writtenLinks.get(i)));
        json.inputs().forEach((key, pin) -> tie(entries, key, PinRef.of(pin), true));
        json.outputs().forEach((key, pin) -> tie(exits, key, PinRef.of(pin), false));
        if (!exits.isEmpty()) {
            entries.forEach(this::follow);
        }
        visits = FiringWalk.of(this);
    }

    /** Of two with one id only the last, as in the engine. */
    public Collection<BuiltNode> nodes() {
        return nodes.values();
    }

    public @Nullable BuiltNode node(String id) {
        return nodes.get(id);
    }

    public List<BuiltGraph> nested() {
        return Loops.filter(Loops.map(nodes(), node -> node.nested), Objects::nonNull);
    }

    /** The graph's outputs that may fire at once when that input does, in their own order. */
    List<String> exitsFiredBy(String entry) {
        return exitsFiredBy.getOrDefault(entry, List.of());
    }

    public boolean isFiredByAnEntry(String exit) {
        return exitsFiredByAny.contains(exit);
    }

    /** An input that nothing in the document fires may get anything. */
    public PossibleValues givenTo(String entry) {
        return given.getOrDefault(entry, PossibleValues.ANY);
    }

    /** A fix made of graph edits, on this blueprint as it is by then; null for an inline binding. */
    public @Nullable Fix fix(String label, Function<Graph, Edit> edit) {
        String blueprint = name;
        Catalog catalog = level.catalog;
        return blueprint == null
                ? null
                : new Fix(
                        label,
                        document -> edit.apply(Graph.of(document, blueprint, catalog))
                                .apply(document));
    }

    private void join(int index, Link written) {
        PinRef from = written.from();
        PinRef to = written.to();
        BuiltNode source = node(from.node());
        BuiltNode target = node(to.node());
        if (source != null && target != null) {
            BuiltLink link = new BuiltLink(index, source.use(from.pin(), false), target.use(to.pin(), true));
            links.add(link);
            link.from().links.add(link);
            link.to().links.add(link);
        }
    }

    private void tie(Map<String, BuiltPin> terminals, String key, PinRef pin, boolean isInput) {
        BuiltNode node = node(pin.node());
        if (node != null) {
            terminals.put(key, node.use(pin.pin(), isInput));
        }
    }

    private void follow(String key, BuiltPin entry) {
        Set<BuiltPin> reached = Digraphs.reached(List.of(entry), BuiltPin::next);
        List<String> fired = exits.keySet().stream()
                .filter(exit -> reached.contains(exits.get(exit)))
                .toList();
        exitsFiredBy.put(key, fired);
        exitsFiredByAny.addAll(fired);
    }
}
