package dev.tickwire.bench;

import static dev.tickwire.Graphs.graph;

import dev.tickwire.Graphs;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Layouts;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Entity;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.LevelSettings;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Levels of any size, in shapes that strain different things. Each has the variable {@code score}, the event {@code
 * ping} and the entity {@code E0}, used throughout, and opens on the blueprint {@link #MAIN}.
 */
enum LevelShape {
    /** One graph, in which each node is fed by a random earlier one. */
    LONG_WIRES,
    /** One graph, in which one node feeds all, and all feed one. */
    HUB,
    /** One graph that is a single line. */
    CHAIN,
    /** Ten nodes to a blueprint, each on an entity of its own. */
    MANY_BLUEPRINTS,
    /** The same, nested 50 deep. */
    DEEP_SUBGRAPHS,
    /** Half as many entities as the others have nodes, which share one blueprint. */
    CROWD;

    static final String MAIN = "b0";

    private static final int SMALL_GRAPH = 10;
    private static final int DEPTH = 50;
    private static final List<GraphNode> KINDS = List.of(
            kind("Add", "{'b': {'$expr': 'vars.score * 2'}}"),
            kind("Increment", "{'name': 'score'}"),
            kind("EmitTo", "{'target': 'E0', 'name': 'ping'}"),
            kind("Delay", "{'seconds': 0}"),
            kind("Add", "{'b': 1}"));

    private static GraphNode kind(String type, String settings) {
        return GraphNode.of("kind", type).withSettings(Graphs.json(settings).asObj());
    }

    static List<LevelShape> named(String names) {
        return Stream.of(values()).filter(shape -> shape.label().matches(names)).toList();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    Document document(int size) {
        Random random = new Random(1);
        return switch (this) {
            case LONG_WIRES -> level(1, i -> fed(size, random::nextInt), 1, i -> 0);
            case HUB -> level(1, i -> hub(size), 1, i -> 0);
            case CHAIN -> level(1, i -> fed(size, node -> node - 1), 1, i -> 0);
            case MANY_BLUEPRINTS -> level(size / SMALL_GRAPH, i -> small(), size / SMALL_GRAPH, i -> i);
            case DEEP_SUBGRAPHS ->
                level(
                        size / SMALL_GRAPH,
                        i -> (i + 1) % DEPTH == 0 || i + 1 == size / SMALL_GRAPH ? small() : nesting(i + 1),
                        Math.max(1, size / SMALL_GRAPH / DEPTH),
                        i -> i * DEPTH);
            case CROWD -> level(1, i -> small(), size / 2, i -> 0);
        };
    }

    private static Graphs small() {
        return fed(SMALL_GRAPH, node -> node / 2);
    }

    private static Graphs nesting(int inner) {
        return small().node("inner", "Subgraph", "{'blueprint': 'b" + inner + "'}")
                .link("n0", "inner");
    }

    private static Graphs hub(int size) {
        Graphs graph = fed(size, node -> 0).node("sink", "Relay");
        IntStream.range(1, size).forEach(i -> graph.link("n" + i, "sink"));
        return graph;
    }

    private static Graphs fed(int size, IntUnaryOperator feeder) {
        Graphs graph =
                graph().node("n0", "Add", "{'b': 1}").input("in", "read").node("hear", "Listen", "{'name': 'ping'}");
        for (int i = 1; i < size; i++) {
            GraphNode kind = KINDS.get(i % KINDS.size());
            graph.node("n" + i, kind.type(), kind.settings()).link("n" + feeder.applyAsInt(i), "n" + i);
        }
        return graph.node("read", "GetVariable", "{'name': 'score'}").link("read", "n0");
    }

    private static Document level(
            int blueprints, IntFunction<Graphs> graph, int entities, IntUnaryOperator blueprintOf) {
        Map<String, Value> graphs = new LinkedHashMap<>();
        Layout layout = Layout.EMPTY;
        for (int i = 0; i < blueprints; i++) {
            Blueprint blueprint = graph.apply(i).build();
            graphs.put("b" + i, blueprint.json());
            layout = layout.with("b" + i, inGrid(blueprint));
        }
        Level level = Level.EMPTY
                .withEntities(IntStream.range(0, entities)
                        .mapToObj(i -> Loads.circle(i, "Trigger", "")
                                .withBinding(Entity.ATTACH_EVENT, new Str("b" + blueprintOf.applyAsInt(i))))
                        .toList())
                .withBlueprints(Obj.of(graphs))
                .withSettings(new LevelSettings(
                        Graphs.json("{'variables': {'score': 0}}").asObj()));
        return new Document(level, layout);
    }

    private static GraphLayout inGrid(Blueprint blueprint) {
        CanvasGrid grid = new CanvasGrid(blueprint.nodes().size());
        Map<Item, Point> positions = new HashMap<>(Map.of(Item.input("in"), new Point(-CanvasGrid.PITCH_X, 0)));
        blueprint.nodes().forEach(node -> positions.put(Item.node(node.id()), grid.corner(positions.size() - 1)));
        return Layouts.placing(positions);
    }
}
