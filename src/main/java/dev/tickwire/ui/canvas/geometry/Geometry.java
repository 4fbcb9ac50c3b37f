package dev.tickwire.ui.canvas.geometry;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
 * without a position have no card, and their links no cable, until they are arranged.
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
    private final Cables cables;
    private final Shelf<String, Comment> comments;
    private final Set<Item> unplaced = new HashSet<>();
    private final Set<Item> missing = new TreeSet<>(Comparator.comparing(Item::id));
    private Consumer<Patch> watcher = patch -> {};
    private Graph graph;
    private @Nullable Box bounds;

    /** Takes about ten microseconds for each node. It may be made on one thread and then handed to another. */
    public Geometry(Graph graph) {
        this.graph = graph;
        Consumer<Patch> changed = patch -> watcher.accept(patch);
        List<Item> items = graph.items();
        cards = new Shelf<>(items.size(), new SpatialIndex<>(Card::box), changed);
        cables = new Cables(graph.links().size(), cards, changed);
        comments = new Shelf<>(0, new SpatialIndex<>(Comment::box), changed);
        items.forEach(this::rebuildCard);
        for (GraphLink link : graph.links()) {
            noteIfMissing(link.from().item());
            noteIfMissing(link.to().item());
        }
        placeMissing();
        cables.layAll(graph);
        byId(graph).forEach(comments::put);
    }

    public Graph graph() {
        return graph;
    }

    /** @param changed is told each part of the canvas whose look an update changes */
    public void watch(Consumer<Patch> changed) {
        watcher = changed;
    }

    /**
     * Follows the graph into another version of its document.
     *
     * @return false, with nothing done, if more than {@code mostCards} would change
     */
    public boolean update(Graph version, int mostCards) {
        Graph before = graph;
        if (Math.abs(version.blueprint().nodes().size()
                        - before.blueprint().nodes().size())
                > mostCards) {
            return false;
        }
        Touched touched = Touched.between(before, version);
        if (touched.cards().size() > mostCards) {
            return false;
        }
        graph = version;
        touched.cards().addAll(missing);
        missing.clear();
        List<Item> changed = new ArrayList<>();
        for (Item item : touched.cards()) {
            Card old = cards.get(item);
            if (rebuildCard(item)) {
                changed.add(item);
                followBounds(old, cards.get(item));
            }
            noteIfMissing(item);
        }
        placeMissing();
        changed.addAll(missing);
        cables.update(before, graph, changed, touched.sources());
        Map<String, Comment> now = byId(graph);
        for (String id : Differences.keys(byId(before), now)) {
            comments.put(id, now.get(id));
            bounds = null;
        }
        cards.settle();
        comments.settle();
        return true;
    }

    /** The bounds hold as long as cards change only well inside them. */
    private void followBounds(@Nullable Card old, @Nullable Card now) {
        for (Card card : new Card[] {old, now}) {
            if (bounds != null && card != null && !bounds.grown(-1).contains(card.box())) {
                bounds = null;
            }
        }
    }

    private static Map<String, Comment> byId(Graph graph) {
        return graph.layout().comments().stream()
                .collect(Collectors.toMap(Comment::id, comment -> comment, (first, second) -> first));
    }

    /** Tells whether the card has changed. */
    private boolean rebuildCard(Item item) {
        Point corner = graph.layout().positions().get(item);
        boolean exists = item.kind() != Item.Kind.COMMENT && graph.has(item);
        if (exists && corner == null) {
            unplaced.add(item);
        } else {
            unplaced.remove(item);
        }
        return cards.put(item, exists && corner != null ? Card.of(graph, item, corner) : null);
    }

    private void noteIfMissing(Item item) {
        if (!graph.has(item)
                && !(graph.links(item, Side.IN).isEmpty()
                        && graph.links(item, Side.OUT).isEmpty())) {
            missing.add(item);
        }
    }

    private void placeMissing() {
        for (Item item : missing) {
            cards.put(item, Card.of(graph, item, placeOfMissing(item)));
            bounds = null;
        }
    }

    /** A missing node is shown in free ground beside the other end of its first link. */
    private Point placeOfMissing(Item item) {
        Side side = graph.links(item, Side.IN).isEmpty() ? Side.OUT : Side.IN;
        Card other =
                cards.get(side.opposite().end(graph.links(item, side).get(0)).item());
        Box beside = other == null ? new Box(0, 0, 0, 0) : other.box();
        NodeMetrics size = graph.metrics(item);
        double x = side == Side.IN ? beside.right() + 2 * GAP : beside.x() - 2 * GAP - size.width();
        return freePlace(new Box(x, beside.y(), size.width(), size.height()));
    }

    /** Whether some items wait to be arranged. */
    public boolean hasUnplaced() {
        return !unplaced.isEmpty();
    }

    public @Nullable Card card(Item item) {
        return cards.get(item);
    }

    public @Nullable Cable cable(GraphLink link) {
        return cables.get(link);
    }

    public @Nullable Comment comment(Item item) {
        return item.kind() == Item.Kind.COMMENT ? comments.get(item.id()) : null;
    }

    public @Nullable Socket socket(Port port, Side side) {
        Card card = cards.get(port.item());
        return card == null ? null : card.socket(side, port);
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
                .flatMap(side -> graph.links(item, side).stream())
                .flatMap(link -> Stream.ofNullable(cables.get(link)));
    }

    /** The cables of one pin, in firing order. */
    public List<Cable> cablesOf(Socket socket) {
        return graph.links(socket.port(), socket.side()).stream()
                .distinct()
                .flatMap(link -> Stream.ofNullable(cables.get(link)))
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

    /** In no order, which is quicker than {@link #cardsIn} where there are thousands. */
    public List<Card> cardsMeeting(Box area) {
        return cards.meeting(area);
    }

    /** From the back to the front. */
    public List<Card> cardsIn(Box area) {
        List<Card> found = cardsMeeting(area);
        found.sort(BACK_TO_FRONT);
        return found;
    }

    /** The cables that pass through an area. */
    public List<Cable> cablesIn(Box area) {
        return cablesIn(area, Double.POSITIVE_INFINITY);
    }

    /**
     * The same, with no more long cables than a random sample that crosses the area {@code enough} times, or up to about twice that.
     * Of two such samples, the larger has all of the smaller that passes through its area.
     */
    public List<Cable> cablesIn(Box area, double enough) {
        return cables.crossing(area, enough);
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
