package dev.tickwire.edit.graph;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Intent;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.ItemMoves;
import dev.tickwire.edit.Move;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.Port;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.GraphNode;
import dev.tickwire.model.Obj;
import dev.tickwire.runtime.catalog.Catalog;
import dev.tickwire.runtime.nodes.StructureNodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds and renames a blueprint's inputs and outputs. {@link GraphEdits#delete} deletes them. */
public final class TerminalEdits {
    private TerminalEdits() {}

    /** Adds an input or output under the first free name of in, in2, … or out, out2, …. */
    public static Addition add(Graph graph, Item.Kind kind, Point corner) {
        String name = Ids.freeName(
                kind == Item.Kind.INPUT ? Blueprint.ENTRY : "out", each -> graph.has(new Item(kind, each)));
        return add(graph, new Item(kind, name), corner);
    }

    /** Adds the input or output that a link dragged from a node's pin needs, wired, with its own pin at {@code drop}. */
    public static Addition addWired(Graph graph, Point drop, Port dragged, Side draggedSide) {
        Item.Kind kind = draggedSide == Side.IN ? Item.Kind.INPUT : Item.Kind.OUTPUT;
        String wanted = dragged.isTerminal()
                ? dragged.item().id()
                : kind == Item.Kind.INPUT && graph.terminals(kind).isEmpty() ? Blueprint.ENTRY : dragged.pin();
        Item terminal = new Item(kind, Ids.freeName(wanted, each -> graph.has(new Item(kind, each))));
        Point anchor = NodeMetrics.ofTerminal(terminal).anchor(draggedSide.opposite(), "");
        Addition added = add(graph, terminal, NodeMetrics.snapped(drop.minus(anchor)));
        return added.then(LinkEdits.connect(graph, draggedSide.link(dragged, Port.terminal(terminal))));
    }

    /** Adds a terminal. It enters the blueprint's JSON when it gets a link. */
    public static Addition add(Graph graph, Item terminal, Point corner) {
        Edit edit = graph.edit(draft -> {
            requireFree(draft.before(), terminal);
            draft.place(terminal, corner);
        });
        return new Addition(edit, Set.of(terminal));
    }

    /** Renames a terminal, and with it the pin of every Subgraph node that nests this blueprint. */
    public static Edit rename(Graph graph, Item terminal, String name) {
        if (terminal.id().equals(name)) {
            return document -> document;
        }
        Item renamed = new Item(terminal.kind(), name);
        Edit own = graph.edit(draft -> {
            Graph before = draft.before();
            if (!before.has(terminal)) {
                throw new EditRefused("There is no " + Terminals.word(terminal) + " \"" + terminal.id() + "\".");
            }
            requireFree(before, renamed);
            Obj ties = draft.ties(terminal.kind());
            List<Point> bends = draft.bends(Terminals.tie(terminal, ties.get(terminal.id())));
            draft.remove(Set.of(terminal));
            draft.setTies(terminal.kind(), ties.renamed(terminal.id(), name));
            draft.bend(Terminals.tie(renamed, ties.get(terminal.id())), bends);
            if (before.layout().positions().containsKey(terminal)) {
                draft.place(renamed, before.box(terminal).corner());
            }
        });
        return own.then(inUsers(graph, each -> each.equals(terminal) ? name : each.id()))
                .then(document -> document.noting(ItemMoves.of(graph.name(), graph.name(), Map.of(terminal, renamed))));
    }

    private static void requireFree(Graph graph, Item terminal) {
        if (terminal.id().isBlank()) {
            throw new EditRefused("An " + Terminals.word(terminal) + " needs a name.");
        }
        if (graph.has(terminal)) {
            throw new EditRefused("There is already an " + Terminals.word(terminal) + " \"" + terminal.id() + "\".");
        }
    }

    /** Gives the links of Subgraph nodes that nest this graph the new name of their terminal; null removes them. */
    static Edit inUsers(Graph graph, Function<Item, @Nullable String> newName) {
        return inUsers(graph.name(), graph.catalog(), newName);
    }

    /** What another file does to follow the terminals that an edit renamed in a library. */
    public static Edit following(Intent ofLibrary, Catalog catalog) {
        Edit all = document -> document;
        for (Move move : ofLibrary.moves()) {
            for (Map.Entry<Place.OfItem, Place.OfItem> moved : move instanceof ItemMoves items
                    ? items.places().entrySet()
                    : Set.<Map.Entry<Place.OfItem, Place.OfItem>>of()) {
                String blueprint = moved.getKey().blueprint();
                Item old = moved.getKey().item();
                if (Terminals.isTerminal(old) && moved.getValue().blueprint().equals(blueprint)) {
                    Edit renaming = inUsers(
                            blueprint,
                            catalog,
                            each -> (each.equals(old) ? moved.getValue().item() : each).id());
                    all = all.then(document ->
                            document.content().blueprint(blueprint) == null ? renaming.apply(document) : document);
                }
            }
        }
        return all;
    }

    private static Edit inUsers(String blueprint, Catalog catalog, Function<Item, @Nullable String> newName) {
        PinChanges changes = (side, pin) -> newName.apply(side == Side.IN ? Item.input(pin) : Item.output(pin));
        return document -> {
            Document changed = document;
            for (String name : document.content().blueprintNames()) {
                Map<Item, PinChanges> users = new HashMap<>();
                for (GraphNode node : document.content().blueprintOrEmpty(name).nodes()) {
                    if (blueprint.equals(StructureNodes.nestedBlueprint(node))) {
                        users.put(Item.node(node.id()), changes);
                    }
                }
                if (!users.isEmpty()) {
                    changed = Graph.of(changed, name, catalog)
                            .edit(draft -> PinChanges.apply(draft, users))
                            .apply(changed);
                }
            }
            return changed;
        };
    }
}
