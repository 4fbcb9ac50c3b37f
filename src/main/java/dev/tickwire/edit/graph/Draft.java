package dev.tickwire.edit.graph;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.model.Arr;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;

/**
 * A working copy of one blueprint and its layout, for the steps of a single edit. It obeys no wiring rule; it only keeps
 * the layout in step with the JSON, and shares with the old document whatever ends up as it was.
 */
public final class Draft {
    private final Graph before;
    private Blueprint blueprint;
    private PMap<Item, Point> positions;
    private PMap<GraphLink, List<Point>> bends;
    private final List<Comment> comments;

    Draft(Graph before) {
        this.before = before;
        blueprint = before.blueprint();
        positions = before.layout().positions();
        bends = before.layout().bends();
        comments = new ArrayList<>(before.layout().comments());
    }

    /** The graph as it was when the edit began. */
    public Graph before() {
        return before;
    }

    /** The graph with the changes so far. Using it builds an index, so call this once and not in a loop. */
    public Graph now() {
        return before.in(finish());
    }

    public void addNodes(List<GraphNode> added) {
        insertNodes(blueprint.nodes().size(), added);
    }

    public void insertNodes(int index, List<GraphNode> added) {
        insert("nodes", index, added.stream().map(GraphNode::json).toList());
    }

    public void addLinks(List<Link> added) {
        insertLinks(blueprint.links().size(), added);
    }

    /** Adds a link between nodes, or ties a terminal to a pin in place of any other. */
    void add(GraphLink link) {
        if (link.from().isTerminal()) {
            tie(link.source(), link.to().toPinRef());
        } else if (link.to().isTerminal()) {
            tie(link.target(), link.from().toPinRef());
        } else {
            addLinks(List.of(link.writtenOver(new Link(Obj.EMPTY))));
        }
    }

    public void insertLinks(int index, List<Link> added) {
        insert("links", index, added.stream().map(Link::json).toList());
    }

    /** Puts in place of each node what {@code change} makes of it: none, itself or several. */
    public void replaceNodes(Function<GraphNode, List<GraphNode>> change) {
        replaceEach("nodes", json -> change.apply(new GraphNode(json)), GraphNode::json);
    }

    /** Puts another node in place of this very one. */
    @SuppressWarnings("ReferenceEquality") // An equal node elsewhere in the list is another node.
    public void replaceNode(GraphNode old, GraphNode changed) {
        replaceNodes(node -> List.of(node.json() == old.json() ? changed : node));
    }

    /** Puts in place of each link what {@code change} makes of it, so that firing order is kept. */
    public void replaceLinks(Function<Link, List<Link>> change) {
        Function<Obj, List<Link>> droppingBends = json -> {
            Link link = new Link(json);
            List<Link> changed = change.apply(link);
            if (!bends.isEmpty() && !changed.contains(link)) {
                bends = bends.minus(GraphLink.of(link));
            }
            return changed;
        };
        replaceEach("links", droppingBends, Link::json);
    }

    private void insert(String key, int index, List<Obj> added) {
        if (!added.isEmpty()) {
            List<Value> items = new ArrayList<>(blueprint.json().get(key).items());
            items.addAll(index, added);
            blueprint = new Blueprint(blueprint.json().with(key, new Arr(items)));
        }
    }

    /** Entries that are no objects stay as they are, for the checks to report. */
    private <T> void replaceEach(String key, Function<Obj, List<T>> change, Function<T, Obj> jsonOf) {
        List<Value> old = blueprint.json().get(key).items();
        List<Value> items = new ArrayList<>(old.size());
        for (Value item : old) {
            if (item instanceof Obj json) {
                change.apply(json).forEach(part -> items.add(jsonOf.apply(part)));
            } else {
                items.add(item);
            }
        }
        if (!old.isEmpty()) {
            blueprint = new Blueprint(blueprint.json().with(key, new Arr(items)));
        }
    }

    /** Makes a terminal stand for a pin, in place of any other. */
    public void tie(Item terminal, PinRef pin) {
        Obj ties = ties(terminal.kind());
        bends = bends.minus(Terminals.tie(terminal, ties.get(terminal.id())));
        setTies(terminal.kind(), ties.with(terminal.id(), pin.writtenOver(ties.get(terminal.id()))));
    }

    /** Adds inputs or outputs, each by name with its pin reference. */
    public void addTies(Item.Kind kind, Obj added) {
        setTies(kind, ties(kind).withAll(added));
    }

    Obj ties(Item.Kind kind) {
        return Terminals.ties(blueprint, kind);
    }

    void setTies(Item.Kind kind, Obj ties) {
        if (!ties.equals(ties(kind))) {
            blueprint = kind == Item.Kind.INPUT ? blueprint.withInputs(ties) : blueprint.withOutputs(ties);
        }
    }

    /** Removes the links and ties that match. */
    public void removeLinks(Predicate<GraphLink> doomed) {
        rewire(link -> doomed.test(link) ? null : link);
    }

    /**
     * Moves the ends of each link where {@code change} says, or removes it for null. A link keeps its place in firing
     * order, its bends and its unknown keys. The end at a terminal cannot be moved.
     */
    public void rewire(Function<GraphLink, @Nullable GraphLink> change) {
        Map<GraphLink, List<Point>> oldBends = bends;
        Map<GraphLink, List<Point>> carried = new HashMap<>();
        Function<GraphLink, @Nullable GraphLink> carrying = link -> {
            GraphLink moved = change.apply(link);
            if (moved != null && !moved.equals(link) && oldBends.containsKey(link)) {
                carried.put(moved, oldBends.get(link));
            }
            return moved;
        };
        replaceLinks(entry -> relinked(entry, carrying));
        retie(Item.Kind.INPUT, carrying);
        retie(Item.Kind.OUTPUT, carrying);
        bends = bends.plusAll(carried);
    }

    private static List<Link> relinked(Link entry, Function<GraphLink, @Nullable GraphLink> change) {
        GraphLink link = GraphLink.of(entry);
        GraphLink moved = change.apply(link);
        return moved == null ? List.of() : List.of(moved.equals(link) ? entry : moved.writtenOver(entry));
    }

    /** A terminal that loses its link leaves the JSON, and stays on the canvas by having a position. */
    private void retie(Item.Kind kind, Function<GraphLink, @Nullable GraphLink> change) {
        Map<String, Value> kept = new LinkedHashMap<>();
        ties(kind).forEach((name, pin) -> {
            Item terminal = new Item(kind, name);
            GraphLink link = Terminals.tie(terminal, pin);
            GraphLink moved = change.apply(link);
            if (link.equals(moved)) {
                kept.put(name, pin);
                return;
            }
            bends = bends.minus(link);
            if (moved == null) {
                place(terminal, positions.getOrDefault(terminal, Point.ORIGIN));
            } else {
                kept.put(name, Terminals.pinOf(terminal, moved).writtenOver(pin));
            }
        });
        setTies(kind, Obj.of(kept));
    }

    /** Removes nodes, terminals and comments, with their links. */
    public void remove(Set<Item> items) {
        removeLinks(link -> link.touches(items));
        replaceNodes(node -> items.contains(Item.node(node.id())) ? List.of() : List.of(node));
        positions = positions.minusAll(items);
        comments.removeIf(comment -> items.contains(Item.comment(comment.id())));
    }

    /** Sets the top left corner of a node or terminal. */
    public void place(Item item, Point corner) {
        if (!corner.equals(positions.get(item))) {
            positions = positions.plus(item, corner);
        }
    }

    public List<Point> bends(GraphLink link) {
        return bends.getOrDefault(link, List.of());
    }

    public void bend(GraphLink link, List<Point> points) {
        bends = points.isEmpty() ? bends.minus(link) : bends.plus(link, List.copyOf(points));
    }

    public void changeComments(UnaryOperator<Comment> change) {
        comments.replaceAll(change);
    }

    void addComments(List<Comment> added) {
        comments.addAll(added);
    }

    Document finish() {
        Document document = before.document();
        if (!blueprint.equals(before.blueprint())) {
            document = document.withContent(document.content().withBlueprint(before.name(), blueprint));
        }
        List<Comment> old = before.layout().comments();
        GraphLayout layout = new GraphLayout(positions, bends, comments.equals(old) ? old : List.copyOf(comments));
        return layout.equals(before.layout())
                ? document
                : document.withLayout(document.layout().with(before.name(), layout));
    }
}
