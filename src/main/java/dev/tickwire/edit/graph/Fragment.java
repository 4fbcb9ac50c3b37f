package dev.tickwire.edit.graph;

import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Layout;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.Value;
import dev.tickwire.runtime.types.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;

/**
 * Part of a graph, cut loose with its looks: what is copied, pasted, collapsed or expanded.
 *
 * @param blueprint its nodes, the links among them, and its terminals
 */
public record Fragment(Blueprint blueprint, GraphLayout layout) {

    /** The items with the links that join them to each other, and no other links. */
    public static Fragment of(Graph graph, Collection<Item> items) {
        Set<Item> kept = items.stream().filter(graph::has).collect(Collectors.toSet());
        return new Fragment(graph.blueprint(), graph.layout())
                .mapped(item -> kept.contains(item) ? item : null, Point.ORIGIN);
    }

    /** The fragment as a graph of its own, for measuring it. */
    public Graph asGraph(Catalog catalog) {
        return Graph.of(new Document(blueprint, Layout.EMPTY.with(Content.LONE, layout)), Content.LONE, catalog);
    }

    /** Its terminals, nodes and comments. */
    public List<Item> items(Catalog catalog) {
        return asGraph(catalog).itemsWithComments();
    }

    /** The fragment moved by an offset, with each item under its new name. Those that get null go, with their links. */
    public Fragment mapped(Function<Item, @Nullable Item> names, Point offset) {
        List<GraphNode> nodes = new ArrayList<>();
        blueprint
                .nodesById()
                .forEach((id, node) -> ifKept(names.apply(Item.node(id)), item -> nodes.add(node.withId(item.id()))));
        List<Link> links = new ArrayList<>();
        blueprint
                .links()
                .forEach(link -> ifKept(
                        mapped(GraphLink.of(link), names),
                        ends -> links.add(link.withFrom(ends.from().toPinRef())
                                .withTo(ends.to().toPinRef()))));
        Blueprint graph = Blueprint.EMPTY
                .withNodes(nodes)
                .withLinks(links)
                .withInputs(mapped(blueprint.inputs(), Item.Kind.INPUT, names))
                .withOutputs(mapped(blueprint.outputs(), Item.Kind.OUTPUT, names));

        UnaryOperator<Point> move = point -> point.plus(offset.x(), offset.y());
        Map<Item, Point> positions = new HashMap<>();
        layout.positions()
                .forEach((old, corner) -> ifKept(names.apply(old), item -> positions.put(item, move.apply(corner))));
        Map<GraphLink, List<Point>> bends = new HashMap<>();
        layout.bends()
                .forEach((old, points) -> ifKept(
                        mapped(old, names),
                        link -> bends.put(link, points.stream().map(move).toList())));
        List<Comment> comments = new ArrayList<>();
        layout.comments()
                .forEach(comment -> ifKept(
                        names.apply(Item.comment(comment.id())),
                        item -> comments.add(comment.withId(item.id()).movedBy(offset.x(), offset.y()))));
        return new Fragment(
                graph, new GraphLayout(HashTreePMap.from(positions), HashTreePMap.from(bends), List.copyOf(comments)));
    }

    private static Obj mapped(Obj ties, Item.Kind kind, Function<Item, @Nullable Item> names) {
        Map<String, Value> changed = new LinkedHashMap<>();
        ties.forEach((name, pin) -> {
            Item terminal = new Item(kind, name);
            Side side = Terminals.side(terminal);
            ifKept(
                    mapped(Terminals.tie(terminal, pin), names),
                    link -> changed.put(
                            side.end(link).item().id(),
                            side.opposite().end(link).toPinRef().writtenOver(pin)));
        });
        return Obj.of(changed);
    }

    private static @Nullable GraphLink mapped(GraphLink link, Function<Item, @Nullable Item> names) {
        Item from = names.apply(link.from().item());
        Item to = names.apply(link.to().item());
        return from == null || to == null
                ? null
                : new GraphLink(
                        new Port(from, link.from().pin()),
                        new Port(to, link.to().pin()));
    }

    private static <T> void ifKept(@Nullable T part, Consumer<T> keep) {
        if (part != null) {
            keep.accept(part);
        }
    }

    /** Adds all of it after what a draft has. Its names must be free there. */
    public void addTo(Draft draft) {
        draft.addNodes(blueprint.nodes());
        draft.addLinks(blueprint.links());
        draft.addTies(Item.Kind.INPUT, blueprint.inputs().toMap());
        draft.addTies(Item.Kind.OUTPUT, blueprint.outputs().toMap());
        addLooksTo(draft);
    }

    /** Adds only its positions, bends and comments. */
    public void addLooksTo(Draft draft) {
        layout.positions().forEach(draft::place);
        layout.bends().forEach(draft::bend);
        draft.addComments(layout.comments());
    }
}
