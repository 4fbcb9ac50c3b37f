package dev.tickwire.edit.refactor;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.ItemMoves;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Addition;
import dev.tickwire.edit.graph.Fragment;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.Ids;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.Nesting;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.edit.names.Name;
import dev.tickwire.edit.names.Uses;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Content;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Level;
import dev.tickwire.model.Link;
import dev.tickwire.model.Obj;
import dev.tickwire.model.PinRef;
import dev.tickwire.runtime.nodes.StructureNodes;
import dev.tickwire.runtime.types.Naming.Subject;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the nodes of a nested blueprint in place of a Subgraph node. A level's blueprint goes if nothing else uses it. */
public final class Expand {
    private final Graph outer;
    private final GraphNode subgraph;
    private final Graph inner;
    private final Map<Item, Item> names = new LinkedHashMap<>();

    private Expand(Graph outer, String id, Document holder) {
        this.outer = outer;
        subgraph = outer.requireNode(id);
        String nested = StructureNodes.nestedBlueprint(subgraph);
        if (nested == null) {
            throw new EditRefused("Only a Subgraph node can be expanded.");
        }
        inner = Graph.of(holder, nested, outer.catalog());
        if (Nesting.reachedFrom(List.of(subgraph), outer.document().content()).contains(outer.name())) {
            throw new EditRefused("\"" + outer.name() + "\" contains itself, so it cannot be expanded.");
        }
        Collapse.requireDistinctIds(outer);
    }

    /**
     * The edit, with the nodes and comments that it brings in. It suits only the graph's own version of the document.
     *
     * @throws EditRefused if the node cannot be expanded
     */
    public static Addition of(Graph graph, String id) {
        return of(graph, id, graph.document());
    }

    /** The same for a blueprint that another document holds, which keeps it. */
    public static Addition of(Graph graph, String id, Document holder) {
        Expand expand = new Expand(graph, id, holder);
        Edit edit = expand.edit();
        return new Addition(edit, new LinkedHashSet<>(expand.names.values()));
    }

    private Edit edit() {
        Uses uses = Uses.of(outer.document().content(), outer.catalog());
        Item self = Item.node(subgraph.id());
        Graph without = outer.in(outer.edit(draft -> draft.remove(Set.of(self))).apply(outer.document()));
        NestedVariables.requireMovable(
                inner, subgraph, without, Uses.of(without.document().content(), outer.catalog()));
        Ids ids = new Ids(outer);
        chooseNames(ids);
        Box place = outer.box(self);
        Box bounds = inner.bounds(names.keySet());
        Fragment part = new Fragment(inner.blueprint(), inner.layout())
                .mapped(names::get, NodeMetrics.snapped(place.corner().minus(bounds.corner())));
        List<GraphNode> nodes = NestedVariables.withOverrides(part.blueprint().nodes(), subgraph, ids);
        Edit inlining = outer.edit(draft -> {
            List<Link> links = outer.blueprint().links();
            int firstLeaving = IntStream.range(0, links.size())
                    .filter(index -> links.get(index).from().node().equals(self.id()))
                    .findFirst()
                    .orElse(links.size());
            draft.insertLinks(firstLeaving, part.blueprint().links());
            draft.insertNodes(outer.blueprint().nodes().indexOf(subgraph), nodes);
            draft.rewire(this::direct);
            draft.remove(Set.of(self));
            part.addLooksTo(draft);
        });
        boolean lastUser = uses.of(Name.of(Subject.BLUEPRINT, inner.name())).stream()
                        .filter(use -> !use.declares())
                        .count()
                == 1;
        Edit whole = makingRoom(without, place, Box.at(place.corner(), bounds.width(), bounds.height()))
                .then(inlining);
        Content content = outer.document().content();
        boolean isPrivate =
                content.blueprint(inner.name()) != null && !content.project().ofLibrary();
        return lastUser && isPrivate ? whole.then(this::dropNested) : whole;
    }

    /** Nodes keep their ids where those are free, so that collapsing and expanding leaves little for a diff to show. */
    private void chooseNames(Ids ids) {
        for (Item item : inner.itemsWithComments()) {
            boolean taken = outer.has(item)
                    || !outer.links(item, Side.IN).isEmpty()
                    || !outer.links(item, Side.OUT).isEmpty();
            if (item.kind() == Item.Kind.NODE || item.kind() == Item.Kind.COMMENT) {
                names.put(item, taken ? ids.like(item, inner) : item);
            }
        }
    }

    /** The link with its ends on the pins that the Subgraph's stand for; null if one stands for none. */
    private @Nullable GraphLink direct(GraphLink link) {
        Blueprint nested = inner.blueprint();
        return GraphLink.between(direct(link.from(), nested.outputs()), direct(link.to(), nested.inputs()));
    }

    private @Nullable Port direct(Port port, Obj ties) {
        if (!port.item().equals(Item.node(subgraph.id()))) {
            return port;
        }
        PinRef pin = PinRef.of(ties.get(port.pin()));
        Item node = ties.has(port.pin()) ? names.get(Item.node(pin.node())) : null;
        return node == null ? null : new Port(node, pin.pin());
    }

    /** If the nodes would land on others, all that is to the right of the Subgraph node, or below it, gives way. */
    private static Edit makingRoom(Graph others, Box place, Box needed) {
        List<Item> items = others.placed();
        if (items.stream().noneMatch(item -> others.box(item).intersects(needed))) {
            return document -> document;
        }
        List<Item> right = items.stream()
                .filter(item -> others.box(item).x() >= place.right())
                .toList();
        List<Item> below = items.stream()
                .filter(item -> others.box(item).x() < place.right()
                        && others.box(item).right() > place.x()
                        && others.box(item).y() >= place.bottom())
                .toList();
        return LayoutEdits.move(others, right, NodeMetrics.snapped(Math.max(0, needed.width() - place.width())), 0)
                .then(LayoutEdits.move(
                        others, below, 0, NodeMetrics.snapped(Math.max(0, needed.height() - place.height()))));
    }

    private Document dropNested(Document document) {
        Level level = document.content().asLevel();
        return document.withContent(level.withBlueprints(level.blueprints().without(inner.name())))
                .withLayout(document.layout().with(inner.name(), GraphLayout.EMPTY))
                .noting(ItemMoves.of(inner.name(), outer.name(), names));
    }
}
