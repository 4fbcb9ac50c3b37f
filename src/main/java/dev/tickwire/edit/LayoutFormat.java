package dev.tickwire.edit;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.tickwire.json.Records;
import dev.tickwire.model.FormatException;
import dev.tickwire.model.Num;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Str;
import dev.tickwire.model.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;

/**
 * The JSON of {@code NAME.layout.json}. It is sorted, with one item a line, so that equal layouts have equal text and
 * merge well.
 */
public record LayoutFormat(Map<String, Looks> blueprints) {
    private static final int VERSION = 1;
    private static final double FARTHEST = 1e9;
    public static final Comparator<Item> ITEM_ORDER = comparing(Item::kind).thenComparing(Item::id);
    private static final Comparator<Port> PORT_ORDER =
            comparing(Port::item, ITEM_ORDER).thenComparing(Port::pin);

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Looks(List<Corner> positions, List<CommentBox> comments, List<Bends> bends) {}

    record Corner(
            @Nullable String node,
            @Nullable String input,
            @Nullable String output,
            double x,
            double y) {
        Corner {
            item(node, input, output);
        }
    }

    record CommentBox(String id, String text, double x, double y, double width, double height, String colour) {}

    record Bends(End from, End to, List<Point> points) {}

    record End(
            @Nullable String node,
            @Nullable String input,
            @Nullable String output,
            @Nullable String pin) {
        End {
            item(node, input, output);
        }

        Port port() {
            return new Port(item(node, input, output), Objects.requireNonNullElse(pin, ""));
        }
    }

    public static Obj toJson(Layout layout) {
        Map<String, Looks> graphs = new TreeMap<>();
        layout.graphs().forEach((name, graph) -> graphs.put(name, looks(graph)));
        return Records.writeFile(new LayoutFormat(graphs), VERSION);
    }

    private static Looks looks(GraphLayout graph) {
        List<Corner> corners = graph.positions().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(ITEM_ORDER))
                .map(placed -> corner(end(Port.terminal(placed.getKey())), placed.getValue()))
                .toList();
        List<CommentBox> comments = graph.comments().stream()
                .map(box -> new CommentBox(
                        box.id(),
                        box.text(),
                        box.corner().x(),
                        box.corner().y(),
                        box.width(),
                        box.height(),
                        box.colour()))
                .toList();
        List<Bends> bends = graph.bends().keySet().stream()
                .sorted(comparing(GraphLink::from, PORT_ORDER).thenComparing(GraphLink::to, PORT_ORDER))
                .map(link -> new Bends(
                        end(link.from()), end(link.to()), graph.bends().getOrDefault(link, List.of())))
                .toList();
        return new Looks(corners, comments, bends);
    }

    private static Corner corner(End of, Point at) {
        return new Corner(of.node, of.input, of.output, at.x(), at.y());
    }

    private static End end(Port port) {
        return switch (port.item().kind()) {
            case INPUT -> new End(null, port.item().id(), null, null);
            case OUTPUT -> new End(null, null, port.item().id(), null);
            case NODE, COMMENT -> new End(port.item().id(), null, null, port.pin());
        };
    }

    /** @throws FormatException with the path to anything that is not as the format says */
    public static Layout read(Value json) {
        Map<String, GraphLayout> graphs = new HashMap<>();
        Records.readFile(json, LayoutFormat.class, VERSION)
                .blueprints
                .forEach((name, looks) -> graphs.put(name, graph(looks)));
        if (json.get("version").isNull()) {
            throw FormatException.expected("version", "a whole number", json.get("version"));
        }
        requireNear(json, "");
        graphs.values().removeIf(GraphLayout.EMPTY::equals);
        return new Layout(HashTreePMap.from(graphs));
    }

    private static GraphLayout graph(Looks looks) {
        Map<Item, Point> positions = new HashMap<>();
        looks.positions.forEach(at -> positions.put(item(at.node, at.input, at.output), new Point(at.x, at.y)));
        Map<GraphLink, List<Point>> bends = new HashMap<>();
        looks.bends.forEach(
                bent -> bends.put(new GraphLink(bent.from.port(), bent.to.port()), List.copyOf(bent.points)));
        List<Comment> comments = looks.comments.stream()
                .map(box -> new Comment(box.id, box.text, new Point(box.x, box.y), box.width, box.height, box.colour))
                .toList();
        return new GraphLayout(HashTreePMap.from(positions), HashTreePMap.from(bends), comments);
    }

    /** What a position, or an end of a bent link, belongs to. */
    public static Item itemOf(Value json) {
        return json.get("input") instanceof Str input
                ? Item.input(input.value())
                : json.get("output") instanceof Str output
                        ? Item.output(output.value())
                        : Item.node(json.get("node").asText(""));
    }

    @CanIgnoreReturnValue
    private static Item item(@Nullable String node, @Nullable String input, @Nullable String output) {
        if (Stream.of(node, input, output).filter(Objects::nonNull).count() != 1) {
            throw new FormatException("", "expected one of the keys node, input and output");
        }
        return node != null
                ? Item.node(node)
                : input != null ? Item.input(input) : Item.output(Objects.requireNonNull(output));
    }

    /** Every number of a layout is a length, and the canvas cannot draw one that is absurd. */
    private static void requireNear(Value json, String path) {
        if (json instanceof Num length && Math.abs(length.value()) > FARTHEST) {
            throw FormatException.expected(path, "a number within a billion of zero", json);
        }
        json.asObj().forEach((key, member) -> requireNear(member, path.isEmpty() ? key : path + "." + key));
        for (int i = 0; i < json.items().size(); i++) {
            requireNear(json.items().get(i), path + "[" + i + "]");
        }
    }
}
