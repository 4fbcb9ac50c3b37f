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
import dev.tickwire.model.GraphNode;
import dev.tickwire.runtime.types.Trait;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes, links and comments of one version of a graph, indexed by place. It is immutable, so any thread may make it.
 * Items without a position are left out, with their links, until they are arranged.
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

    private final Graph graph;
    private final Map<Item, DrawnNode> nodes;
    private final Map<GraphLink, DrawnLink> links;
    private final Map<Item, Comment> comments = new HashMap<>();
    private final SpatialIndex<DrawnNode> nodesByPlace = new SpatialIndex<>(DrawnNode::box);
    private final SpatialIndex<DrawnLink> linksByPlace = new SpatialIndex<>(DrawnLink::area, DrawnLink::crosses);
    private final SpatialIndex<Comment> commentsByPlace = new SpatialIndex<>(Comment::box);
    private final boolean hasUnplaced;
    private final Optional<Box> bounds;

    public Geometry(Graph graph) {
        this.graph = graph;
        List<Item> items = graph.items();
        nodes = new LinkedHashMap<>(2 * items.size());
        links = new LinkedHashMap<>(2 * graph.links().size());
        Map<Item, Point> positions = graph.layout().positions();
        for (Item item : items) {
            Point corner = positions.get(item);
            if (corner != null) {
                addNode(item, corner);
            }
        }
        hasUnplaced = nodes.size() < items.size();
        graph.missing().forEach(item -> addNode(item, placeOfMissing(item)));
        Map<GraphLink, List<Point>> bends = graph.layout().bends();
        nodes.values().forEach(node -> addLinksFrom(node, bends));
        graph.layout().comments().forEach(comment -> comments.putIfAbsent(Item.comment(comment.id()), comment));
        comments.forEach(commentsByPlace::add);
        bounds = Stream.concat(
                        nodes().stream().map(DrawnNode::box),
                        comments.values().stream().map(Comment::box))
                .reduce(Box::union);
    }

    private void addNode(Item item, Point corner) {
        DrawnNode node = DrawnNode.of(graph, item, corner);
        nodes.put(item, node);
        nodesByPlace.add(item, node);
    }

    private void addLinksFrom(DrawnNode source, Map<GraphLink, List<Point>> bends) {
        DrawnLink.orders(graph.links(source.item(), Side.OUT)).forEach((id, order) -> {
            DrawnPin from = source.pin(Side.OUT, id.from());
            DrawnPin to = pin(id.to(), Side.IN);
            if (from != null && to != null) {
                DrawnLink link = DrawnLink.of(from, to, bends.getOrDefault(id, List.of()), order);
                links.put(id, link);
                linksByPlace.add(id, link);
            }
        });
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

    public Graph graph() {
        return graph;
    }

    /** Whether some items wait to be arranged. */
    public boolean hasUnplaced() {
        return hasUnplaced;
    }

    public @Nullable DrawnNode node(Item item) {
        return nodes.get(item);
    }

    public @Nullable DrawnLink link(GraphLink link) {
        return links.get(link);
    }

    public @Nullable Comment comment(Item item) {
        return comments.get(item);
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
        return Collections.unmodifiableCollection(nodes.values());
    }

    public Collection<DrawnLink> links() {
        return Collections.unmodifiableCollection(links.values());
    }

    /** In no order, which is quicker than {@link #nodesIn} where there are thousands. */
    public List<DrawnNode> nodesMeeting(Box area) {
        return nodesByPlace.meeting(area);
    }

    /** From the back to the front. */
    public List<DrawnNode> nodesIn(Box area) {
        List<DrawnNode> found = nodesMeeting(area);
        found.sort(BACK_TO_FRONT);
        return found;
    }

    /** The links that pass through an area. */
    public List<DrawnLink> linksIn(Box area) {
        return linksByPlace.meeting(area);
    }

    /**
     * The same, with no more long links than a random sample that crosses the area {@code enough} times.
     * Of two such samples, the larger has all of the smaller that passes through its area.
     */
    public List<DrawnLink> linksIn(Box area, double enough) {
        return linksByPlace.meeting(area, link -> link.shareOf(area), enough);
    }

    /** From the back to the front. */
    public List<Comment> commentsIn(Box area) {
        List<Comment> found = commentsByPlace.meeting(area);
        found.sort(LARGEST_FIRST);
        return found;
    }

    /** The box around all nodes and comments; empty if there are none. */
    public Optional<Box> bounds() {
        return bounds;
    }

    /** Where a reader begins: of the events and inputs that lead somewhere, the one nearest the top left. Failing those, any node. */
    public Optional<Box> firstEvent() {
        List<DrawnNode> starters =
                nodes.values().stream().filter(this::startsByItself).toList();
        return (starters.isEmpty() ? nodes.values() : starters)
                .stream()
                        .min(Comparator.comparing(
                                        (DrawnNode node) -> node.linked().isEmpty())
                                .thenComparingDouble(
                                        node -> node.box().x() + node.box().y()))
                        .map(DrawnNode::box);
    }

    private boolean startsByItself(DrawnNode drawn) {
        GraphNode node = graph.node(drawn.item());
        return drawn.isEvent()
                || (node != null && graph.catalog().nodeType(node.type()).does(Trait.KEEPS_STATE));
    }

    /** The corner of a box like {@code wanted}, there or below, that covers no node. */
    public Point freePlace(Box wanted) {
        Box place = wanted;
        for (int tries = 0; tries < PLACES_TRIED; tries++) {
            OptionalDouble floor = nodesByPlace.meeting(place.grown(GAP / 4)).stream()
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
