package dev.tickwire.edit;

import dev.tickwire.model.Arr;
import dev.tickwire.model.Field;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcollections.HashTreePMap;

/**
 * The JSON of {@code NAME.layout.json}. It is sorted, with one item a line, so that equal layouts have equal text and
 * merge well.
 */
public final class LayoutFormat {
    public static final int VERSION = 1;

    private static final Comparator<Item> ITEM_ORDER =
            Comparator.comparing(Item::kind).thenComparing(Item::id);
    private static final Comparator<Port> PORT_ORDER =
            Comparator.comparing(Port::item, ITEM_ORDER).thenComparing(Port::pin);
    private static final Comparator<GraphLink> WIRE_ORDER =
            Comparator.comparing(GraphLink::from, PORT_ORDER).thenComparing(GraphLink::to, PORT_ORDER);
    private static final double FARTHEST = 1e9;

    /** An entry of {@code positions} for each kind of item, whose keys all others share. */
    private static final Map<Item.Kind, Obj> PLACED = Stream.of(Item.Kind.values())
            .collect(Collectors.toMap(kind -> kind, kind -> at(toJson(new Item(kind, "")), Point.ORIGIN)));

    private LayoutFormat() {}

    public static Obj toJson(Layout layout) {
        Map<String, Value> graphs = new TreeMap<>();
        layout.graphs().forEach((name, graph) -> graphs.put(name, toJson(graph)));
        return Obj.EMPTY.with("version", VERSION).with("blueprints", Obj.of(graphs));
    }

    private static Obj toJson(GraphLayout graph) {
        List<Value> positions = graph.positions().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(ITEM_ORDER))
                .<Value>map(placed -> toJson(placed.getKey(), placed.getValue()))
                .toList();
        List<Value> bends = graph.bends().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(WIRE_ORDER))
                .<Value>map(bent -> toJson(bent.getKey(), bent.getValue()))
                .toList();
        return Obj.EMPTY
                .withOptional("positions", new Arr(positions))
                .withOptional("comments", Arr.of(graph.comments(), LayoutFormat::toJson))
                .withOptional("bends", new Arr(bends));
    }

    private static Obj toJson(Item item, Point corner) {
        return Objects.requireNonNull(PLACED.get(item.kind()))
                .withValues(List.of(Value.of(item.id()), Value.of(corner.x()), Value.of(corner.y())));
    }

    private static Obj toJson(Item item) {
        return Obj.EMPTY.with(keyOf(item.kind()), item.id());
    }

    private static Obj toJson(Port port) {
        return port.isTerminal() ? toJson(port.item()) : toJson(port.item()).with("pin", port.pin());
    }

    private static Obj toJson(GraphLink wire, List<Point> points) {
        return Obj.of("from", toJson(wire.from()))
                .with("to", toJson(wire.to()))
                .with("points", Arr.of(points, point -> at(Obj.EMPTY, point)));
    }

    private static Obj toJson(Comment comment) {
        return at(Obj.EMPTY.with("id", comment.id()).with("text", comment.text()), comment.corner())
                .with("width", comment.width())
                .with("height", comment.height())
                .with("colour", comment.colour());
    }

    private static Obj at(Obj json, Point point) {
        return json.with("x", point.x()).with("y", point.y());
    }

    /** @throws FormatException with the path to anything that is not as the format says */
    public static Layout read(Value json) {
        Field root = Field.root(json);
        root.requireVersion(VERSION);
        root.get("version").whole(1);
        Field graphs = root.allowing("$schema", "version", "blueprints").get("blueprints");
        Layout layout = Layout.EMPTY;
        for (String name : graphs.object().keys()) {
            layout = layout.with(name, graph(graphs.get(name)));
        }
        return layout;
    }

    private static GraphLayout graph(Field graph) {
        graph.allowing("positions", "comments", "bends");
        Map<Item, Point> positions = new HashMap<>();
        for (Field placed : graph.get("positions").items()) {
            positions.put(item(placed, "x", "y"), point(placed));
        }
        Map<GraphLink, List<Point>> bends = new HashMap<>();
        for (Field bent : graph.get("bends").items()) {
            bent.allowing("from", "to", "points");
            bends.put(
                    new GraphLink(port(bent.get("from")), port(bent.get("to"))),
                    bent.get("points").items().stream()
                            .map(point -> point(point.allowing("x", "y")))
                            .toList());
        }
        return new GraphLayout(
                Positions.of(positions),
                HashTreePMap.from(bends),
                graph.get("comments").items().stream()
                        .map(LayoutFormat::comment)
                        .toList());
    }

    private static Item item(Field json, String... otherKeys) {
        for (Item.Kind kind : Item.Kind.values()) {
            String key = keyOf(kind);
            if (json.object().has(key)) {
                String[] allowed = new String[otherKeys.length + 1];
                allowed[0] = key;
                System.arraycopy(otherKeys, 0, allowed, 1, otherKeys.length);
                json.allowing(allowed);
                return new Item(kind, json.get(key).text());
            }
        }
        throw json.problem("expected one of the keys node, input and output");
    }

    private static Port port(Field json) {
        return new Port(item(json, "pin"), json.get("pin").text(""));
    }

    private static Comment comment(Field json) {
        json.allowing("id", "text", "x", "y", "width", "height", "colour");
        return new Comment(
                json.get("id").text(),
                json.get("text").text(),
                point(json),
                length(json.get("width")),
                length(json.get("height")),
                json.get("colour").text());
    }

    private static Point point(Field json) {
        return new Point(length(json.get("x")), length(json.get("y")));
    }

    private static double length(Field json) {
        if (Math.abs(json.number()) > FARTHEST) {
            throw json.expected("a number within a billion of zero");
        }
        return json.number();
    }

    private static String keyOf(Item.Kind kind) {
        return switch (kind) {
            case NODE -> "node";
            case INPUT -> "input";
            case OUTPUT -> "output";
            case COMMENT -> "comment";
        };
    }
}
