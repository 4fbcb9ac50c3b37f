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
 * The nodes, links and comments of one graph, indexed by place. An update redoes only what the edit touched. Items
 * without a position have no node, and their links no link, until they are arranged.
 */
public final class Geometry {
    private static final double GAP = 2 * NodeMetrics.GRID;
    private static final int PLACES_TRIED = 40;
    private static final Comparator<DrawnNode> BACK_TO_FRONT = Comparator.<DrawnNode>comparingDouble(
                    node -> node.box().y())
            .thenComparingDouble(node -> node.box().x())
            .thenComparing(node -> node.item().id());
    private static final Comparator<Comment> LARGEST_FIRST = Comparator.<Comment>comparingDouble(
                    comment -> -comment.width() * comment.height())
            .thenComparing(Comment::id);

    private final Shelf<Item, DrawnNode> nodes;
    private final Cables links;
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
        nodes = new Shelf<>(items.size(), new SpatialIndex<>(DrawnNode::box), changed);
        links = new Cables(graph.links().size(), nodes, changed);
        comments = new Shelf<>(0, new SpatialIndex<>(Comment::box), changed);
        items.forEach(this::rebuildNode);
        for (GraphLink link : graph.links()) {
            noteIfMissing(link.from().item());
            noteIfMissing(link.to().item());
        }
        placeMissing();
        links.layAll(graph);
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
     * @return false, with nothing done, if more than {@code mostNodes} would change
     */
    public boolean update(Graph version, int mostNodes) {
        Graph before = graph;
        if (Math.abs(version.blueprint().nodes().size()
                        - before.blueprint().nodes().size())
                > mostNodes) {
            return false;
        }
        Touched touched = Touched.between(before, version);
        if (touched.nodes().size() > mostNodes) {
            return false;
        }
        graph = version;
        touched.nodes().addAll(missing);
        missing.clear();
        List<Item> changed = new ArrayList<>();
        for (Item item : touched.nodes()) {
            DrawnNode old = nodes.get(item);
            if (rebuildNode(item)) {
                changed.add(item);
                followBounds(old, nodes.get(item));
            }
            noteIfMissing(item);
        }
        placeMissing();
        changed.addAll(missing);
        links.update(before, graph, changed, touched.sources());
        Map<String, Comment> now = byId(graph);
        for (String id : Differences.keys(byId(before), now)) {
            comments.put(id, now.get(id));
            bounds = null;
        }
        nodes.settle();
        comments.settle();
        return true;
    }

    /** The bounds hold as long as nodes change only well inside them. */
    private void followBounds(@Nullable DrawnNode old, @Nullable DrawnNode now) {
        for (DrawnNode node : new DrawnNode[] {old, now}) {
            if (bounds != null && node != null && !bounds.grown(-1).contains(node.box())) {
                bounds = null;
            }
        }
    }

    private static Map<String, Comment> byId(Graph graph) {
        return graph.layout().comments().stream()
                .collect(Collectors.toMap(Comment::id, comment -> comment, (first, second) -> first));
    }

    /** Tells whether the node has changed. */
    private boolean rebuildNode(Item item) {
        Point corner = graph.layout().positions().get(item);
        boolean exists = item.kind() != Item.Kind.COMMENT && graph.has(item);
        if (exists && corner == null) {
            unplaced.add(item);
        } else {
            unplaced.remove(item);
        }
        return nodes.put(item, exists && corner != null ? DrawnNode.of(graph, item, corner) : null);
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
            nodes.put(item, DrawnNode.of(graph, item, placeOfMissing(item)));
            bounds = null;
        }
    }

    /** A missing node is shown in free ground beside the other end of its first link. */
    private Point placeOfMissing(Item item) {
        Side side = graph.links(item, Side.IN).isEmpty() ? Side.OUT : Side.IN;
        DrawnNode other =
                nodes.get(side.opposite().end(graph.links(item, side).get(0)).item());
        Box beside = other == null ? new Box(0, 0, 0, 0) : other.box();
        NodeMetrics size = graph.metrics(item);
        double x = side == Side.IN ? beside.right() + 2 * GAP : beside.x() - 2 * GAP - size.width();
        return freePlace(new Box(x, beside.y(), size.width(), size.height()));
    }

    /** Whether some items wait to be arranged. */
    public boolean hasUnplaced() {
        return !unplaced.isEmpty();
    }

    public @Nullable DrawnNode node(Item item) {
        return nodes.get(item);
    }

    public @Nullable DrawnLink link(GraphLink link) {
        return links.get(link);
    }

    public @Nullable Comment comment(Item item) {
        return item.kind() == Item.Kind.COMMENT ? comments.get(item.id()) : null;
    }

    public @Nullable DrawnPin pin(Port port, Side side) {
        DrawnNode node = nodes.get(port.item());
        return node == null ? null : node.pin(side, port);
    }

    /** Where a node, terminal or comment is; null if it is not on the canvas. */
    public @Nullable Box box(Item item) {
        DrawnNode node = nodes.get(item);
        Comment comment = comment(item);
        return node != null ? node.box() : comment != null ? comment.box() : null;
    }

    /** The links on both sides of an item. */
    public Stream<DrawnLink> linksOf(Item item) {
        return Stream.of(Side.values())
                .flatMap(side -> graph.links(item, side).stream())
                .flatMap(link -> Stream.ofNullable(links.get(link)));
    }

    /** The links of one pin, in firing order. */
    public List<DrawnLink> linksOf(DrawnPin pin) {
        return graph.links(pin.port(), pin.side()).stream()
                .distinct()
                .flatMap(link -> Stream.ofNullable(links.get(link)))
                .toList();
    }

    public Collection<DrawnNode> nodes() {
        return nodes.all();
    }

    public Collection<DrawnLink> links() {
        return links.all();
    }

    public Collection<Comment> comments() {
        return comments.all();
    }

    /** In no order, which is quicker than {@link #nodesIn} where there are thousands. */
    public List<DrawnNode> nodesMeeting(Box area) {
        return nodes.meeting(area);
    }

    /** From the back to the front. */
    public List<DrawnNode> nodesIn(Box area) {
        List<DrawnNode> found = nodesMeeting(area);
        found.sort(BACK_TO_FRONT);
        return found;
    }

    /** The links that pass through an area. */
    public List<DrawnLink> linksIn(Box area) {
        return linksIn(area, Double.POSITIVE_INFINITY);
    }

    /**
     * The same, with no more long links than a random sample that crosses the area {@code enough} times, or up to about twice that.
     * Of two such samples, the larger has all of the smaller that passes through its area.
     */
    public List<DrawnLink> linksIn(Box area, double enough) {
        return links.crossing(area, enough);
    }

    /** From the back to the front. */
    public List<Comment> commentsIn(Box area) {
        List<Comment> found = comments.meeting(area);
        found.sort(LARGEST_FIRST);
        return found;
    }

    /** The box around all nodes and comments; empty if there are none. */
    public Optional<Box> bounds() {
        if (bounds == null) {
            bounds = Stream.concat(
                            nodes().stream().map(DrawnNode::box),
                            comments().stream().map(Comment::box))
                    .reduce(Box::union)
                    .orElse(null);
        }
        return Optional.ofNullable(bounds);
    }

    public Optional<Box> bounds(Collection<Item> items) {
        return items.stream().flatMap(item -> Stream.ofNullable(box(item))).reduce(Box::union);
    }

    /** The corner of a box like {@code wanted}, there or below, that covers no node. */
    public Point freePlace(Box wanted) {
        Box place = wanted;
        for (int tries = 0; tries < PLACES_TRIED; tries++) {
            OptionalDouble floor = nodes.meeting(place.grown(GAP / 4)).stream()
                    .mapToDouble(node -> node.box().bottom())
                    .max();
            if (floor.isEmpty()) {
                break;
            }
            place = new Box(place.x(), NodeMetrics.snapped(floor.getAsDouble() + GAP), place.width(), place.height());
        }
        return place.corner();
    }
}
