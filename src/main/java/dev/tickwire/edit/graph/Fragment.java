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
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** The fragment moved by an offset, with each item under its new name. Those that get null go, with their links. */
    public Fragment mapped(Function<Item, @Nullable Item> names, Point offset) {
        List<GraphNode> nodes = new ArrayList<>();
        for (GraphNode node : blueprint.nodesById().values()) {
            ifKept(names.apply(Item.node(node.id())), item -> nodes.add(node.withId(item.id())));
        }
        List<Link> links = new ArrayList<>();
        for (Link entry : blueprint.links()) {
            ifKept(mapped(GraphLink.of(entry), names), link -> links.add(link.writtenOver(entry)));
        }
        Blueprint graph = Blueprint.EMPTY
                .withNodes(nodes)
                .withLinks(links)
                .withInputs(mapped(blueprint.inputs(), Item.Kind.INPUT, names))
                .withOutputs(mapped(blueprint.outputs(), Item.Kind.OUTPUT, names));

        return new Fragment(graph, mappedLayout(names, offset));
    }

    private GraphLayout mappedLayout(Function<Item, @Nullable Item> names, Point offset) {
        Map<Item, Point> positions = new HashMap<>();
        layout.positions()
                .forEach((old, corner) -> ifKept(names.apply(old), item -> positions.put(item, corner.plus(offset))));
        Map<GraphLink, List<Point>> bends = new HashMap<>();
        layout.bends()
                .forEach((old, points) -> ifKept(
                        mapped(old, names),
                        link -> bends.put(
                                link, points.stream().map(offset::plus).toList())));
        List<Comment> comments = new ArrayList<>();
        for (Comment comment : layout.comments()) {
            Comment moved = comment.movedBy(offset.x(), offset.y());
            ifKept(names.apply(Item.comment(comment.id())), item -> comments.add(moved.withId(item.id())));
        }
        return new GraphLayout(HashTreePMap.from(positions), HashTreePMap.from(bends), List.copyOf(comments));
    }

    private static Obj mapped(Obj ties, Item.Kind kind, Function<Item, @Nullable Item> names) {
        Map<String, Value> changed = new LinkedHashMap<>();
        ties.forEach((name, pin) -> {
            Item terminal = new Item(kind, name);
            Item renamed = names.apply(terminal);
            GraphLink tie = mapped(Terminals.tie(terminal, pin), names);
            if (renamed != null && tie != null) {
                changed.put(renamed.id(), Terminals.pinOf(terminal, tie).writtenOver(pin));
            }
        });
        return Obj.of(changed);
    }

    private static @Nullable GraphLink mapped(GraphLink link, Function<Item, @Nullable Item> names) {
        return GraphLink.between(mapped(link.from(), names), mapped(link.to(), names));
    }

    private static @Nullable Port mapped(Port port, Function<Item, @Nullable Item> names) {
        Item item = names.apply(port.item());
        return item == null ? null : new Port(item, port.pin());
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
        draft.addTies(Item.Kind.INPUT, blueprint.inputs());
        draft.addTies(Item.Kind.OUTPUT, blueprint.outputs());
        addLooksTo(draft);
    }

    /** Adds only its positions, bends and comments. */
    public void addLooksTo(Draft draft) {
        layout.positions().forEach(draft::place);
        layout.bends().forEach(draft::bend);
        draft.addComments(layout.comments());
    }
}
