package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.Wire;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cards, cables and comments of one graph, indexed by place. An update redoes only what the edit touched. Items
 * without a position have no card, and their wires no cable, until they are arranged.
 */
public final class Geometry {
    private static final double GAP = 2 * NodeMetrics.GRID;
    private static final int PLACES_TRIED = 40;
    private static final Comparator<Card> BACK_TO_FRONT = Comparator.<Card>comparingDouble(
                    card -> card.box().y())
            .thenComparingDouble(card -> card.box().x())
            .thenComparing(card -> card.item().id());
    private static final Comparator<Comment> LARGEST_FIRST = Comparator.<Comment>comparingDouble(
                    comment -> -comment.width() * comment.height())
            .thenComparing(Comment::id);

    private final Shelf<Item, Card> cards;
    private final Shelf<Wire, Cable> cables;
    private final Shelf<String, Comment> comments;
    private final Set<Item> unplaced = new HashSet<>();
    private final Set<Item> missing = new TreeSet<>(Comparator.comparing(Item::id));
    private Graph graph;
    private @Nullable Box bounds;

    /** @param changed is told each area whose look changes, now and in every update */
    public Geometry(Graph graph, Consumer<Box> changed) {
        this.graph = graph;
        cards = new Shelf<>(Card::box, changed);
        cables = new Shelf<>(Cable::area, changed);
        comments = new Shelf<>(Comment::box, changed);
        Graph empty = Graph.of(Document.of(Blueprint.EMPTY), Content.LONE, graph.catalog());
        rebuild(empty, Touched.between(empty, graph));
    }

    public Graph graph() {
        return graph;
    }

    /** Follows the graph into another version of its document, which must still have the blueprint. */
    public void update(Document version) {
        Graph before = graph;
        graph = graph.in(version);
        rebuild(before, Touched.between(before, graph));
    }

    private void rebuild(Graph before, Set<Item> touched) {
        touched.addAll(missing);
        missing.clear();
        touched.forEach(this::rebuildCard);
        missing.forEach(item -> cards.put(item, Card.of(graph, item, placeOfMissing(item))));
        Set<Item> feeding = new HashSet<>();
        for (Item item : touched) {
            rebuildCables(before, item);
            for (Wire wire : graph.wires(item, Side.IN)) {
                Item source = wire.from().item();
                if (!touched.contains(source) && feeding.add(source)) {
                    rebuildCables(before, source);
                }
            }
        }
        Map<String, Comment> now = byId(graph);
        Differences.keys(byId(before), now).forEach(id -> comments.put(id, now.get(id)));
        List.of(cards, cables, comments).forEach(Shelf::settle);
        bounds = null;
    }

    private static Map<String, Comment> byId(Graph graph) {
        return graph.layout().comments().stream()
                .collect(Collectors.toMap(Comment::id, comment -> comment, (first, second) -> first));
    }

    private void rebuildCard(Item item) {
        Point corner = graph.layout().positions().get(item);
        boolean exists = item.kind() != Item.Kind.COMMENT && graph.has(item);
        cards.put(item, exists && corner != null ? Card.of(graph, item, corner) : null);
        unplaced.remove(item);
        if (exists && corner == null) {
            unplaced.add(item);
        } else if (!exists
                && !(graph.wires(item, Side.IN).isEmpty()
                        && graph.wires(item, Side.OUT).isEmpty())) {
            missing.add(item);
        }
    }

    /** A missing node is shown in free ground beside the other end of its first wire. */
    private Point placeOfMissing(Item item) {
        Side side = graph.wires(item, Side.IN).isEmpty() ? Side.OUT : Side.IN;
        Card other =
                cards.get(side.opposite().end(graph.wires(item, side).get(0)).item());
        Box beside = other == null ? new Box(0, 0, 0, 0) : other.box();
        NodeMetrics size = graph.metrics(item);
        double x = side == Side.IN ? beside.right() + 2 * GAP : beside.x() - 2 * GAP - size.width();
        return freePlace(new Box(x, beside.y(), size.width(), size.height()));
    }

    private void rebuildCables(Graph before, Item source) {
        Map<Wire, List<Point>> bends = graph.layout().bends();
        Map<String, Integer> fired = new HashMap<>();
        Map<Wire, String> orders = new HashMap<>();
        for (Wire wire : graph.wires(source, Side.OUT)) {
            orders.merge(wire, fired.merge(wire.from().pin(), 1, Integer::sum).toString(), Geometry::alsoAt);
        }
        for (Wire old : before.wires(source, Side.OUT)) {
            if (!orders.containsKey(old)) {
                cables.put(old, null);
            }
        }
        orders.forEach((wire, order) -> {
            Socket from = socket(wire.from(), Side.OUT);
            Socket to = socket(wire.to(), Side.IN);
            String label = fired.getOrDefault(wire.from().pin(), 0) > 1 ? order : "";
            cables.put(
                    wire,
                    from == null || to == null
                            ? null
                            : Cable.of(
                                    from,
                                    to,
                                    bends.isEmpty() ? List.of() : bends.getOrDefault(wire, List.of()),
                                    label));
        });
    }

    /** The order of a link that is repeated: its first two places, and an ellipsis for any more. */
    private static String alsoAt(String places, String another) {
        if (places.endsWith("…")) {
            return places;
        }
        return places + (places.contains(",") ? "…" : ", " + another);
    }

    /** Whether some items wait to be arranged. */
    public boolean hasUnplaced() {
        return !unplaced.isEmpty();
    }

    public @Nullable Card card(Item item) {
        return cards.get(item);
    }

    public @Nullable Cable cable(Wire wire) {
        return cables.get(wire);
    }

    public @Nullable Comment comment(Item item) {
        return item.kind() == Item.Kind.COMMENT ? comments.get(item.id()) : null;
    }

    public @Nullable Socket socket(Port port, Side side) {
        Card card = cards.get(port.item());
        return card == null ? null : card.socket(side, port.pin());
    }

    /** Where a node, terminal or comment is; null if it is not on the canvas. */
    public @Nullable Box box(Item item) {
        Card card = cards.get(item);
        Comment comment = comment(item);
        return card != null ? card.box() : comment != null ? comment.box() : null;
    }

    /** The cables on both sides of an item. */
    public Stream<Cable> cablesOf(Item item) {
        return Stream.of(Side.values())
                .flatMap(side -> graph.wires(item, side).stream())
                .flatMap(wire -> Stream.ofNullable(cables.get(wire)));
    }

    /** The cables of one pin, in firing order. */
    public List<Cable> cablesOf(Socket socket) {
        return graph.wires(socket.port(), socket.side()).stream()
                .distinct()
                .flatMap(wire -> Stream.ofNullable(cables.get(wire)))
                .toList();
    }

    public Collection<Card> cards() {
        return cards.all();
    }

    public Collection<Cable> cables() {
        return cables.all();
    }

    public Collection<Comment> comments() {
        return comments.all();
    }

    /** From the back to the front. */
    public List<Card> cardsIn(Box area) {
        List<Card> found = cards.meeting(area);
        found.sort(BACK_TO_FRONT);
        return found;
    }

    /** The cables that pass through an area. */
    public List<Cable> cablesIn(Box area) {
        List<Cable> found = cables.meeting(area);
        found.removeIf(cable -> !cable.crosses(area));
        return found;
    }

    /** From the back to the front. */
    public List<Comment> commentsIn(Box area) {
        List<Comment> found = comments.meeting(area);
        found.sort(LARGEST_FIRST);
        return found;
    }

    /** The box around all cards and comments; empty if there are none. */
    public Optional<Box> bounds() {
        if (bounds == null) {
            bounds = Stream.concat(
                            cards().stream().map(Card::box), comments().stream().map(Comment::box))
                    .reduce(Box::union)
                    .orElse(null);
        }
        return Optional.ofNullable(bounds);
    }

    public Optional<Box> bounds(Collection<Item> items) {
        return items.stream().flatMap(item -> Stream.ofNullable(box(item))).reduce(Box::union);
    }

    /** The corner of a box like {@code wanted}, there or below, that covers no card. */
    public Point freePlace(Box wanted) {
        Box place = wanted;
        for (int tries = 0; tries < PLACES_TRIED; tries++) {
            OptionalDouble floor = cards.meeting(place.grown(GAP / 4)).stream()
                    .mapToDouble(card -> card.box().bottom())
                    .max();
            if (floor.isEmpty()) {
                break;
            }
            place = new Box(place.x(), NodeMetrics.snapped(floor.getAsDouble() + GAP), place.width(), place.height());
        }
        return place.corner();
    }
}
