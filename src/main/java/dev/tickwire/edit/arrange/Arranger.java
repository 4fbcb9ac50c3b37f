package dev.tickwire.edit.arrange;

import dev.tickwire.edit.Box;
import dev.tickwire.edit.Comment;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.GraphLayout;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.CommentEdits;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LayoutEdits;
import dev.tickwire.edit.graph.NodeMetrics;
import dev.tickwire.model.Blueprint;
import dev.tickwire.model.Obj;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Arranges a graph. The work is done when a method is called, which is slow and belongs off the UI thread; the edit that
 * comes back is quick, and skips items that have gone meanwhile. Each method throws {@link CancellationException} soon
 * after {@code cancelled} turns true.
 */
public final class Arranger {
    /** ELK's time grows faster than the graph; beyond this many boxes and links together it would keep the user waiting. */
    private static final int MOST_FOR_ELK = 1500;

    private static final double CLEARANCE = 64;

    private Arranger() {}

    /** Arranges these items among themselves, from the corner where they begin now. Comments stay around their nodes. */
    public static Edit selection(Graph graph, Collection<Item> selected, BooleanSupplier cancelled) {
        Set<Item> chosen = LayoutEdits.carried(graph, selected);
        List<Item> items = graph.items().stream().filter(chosen::contains).toList();
        Arrangement arrangement = arrange(graph, items, graph.bounds(items).corner(), cancelled);
        Map<Item, Point> positions = arrangement.positions();
        Map<String, Set<Item>> framed = new HashMap<>();
        for (Comment comment : graph.layout().comments()) {
            Set<Item> inside = LayoutEdits.carried(graph, List.of(Item.comment(comment.id())));
            inside.removeIf(item -> item.kind() == Item.Kind.COMMENT);
            if (inside.stream().anyMatch(positions::containsKey)) {
                framed.put(comment.id(), inside);
            }
        }
        return graph.edit(draft -> {
            Graph now = draft.before();

            now.layout().bends().keySet().stream()
                    .filter(link -> link.touches(positions.keySet()))
                    .forEach(link -> draft.bend(link, List.of()));
            arrangement.applyTo(draft, now::has);
            Graph arranged = draft.now();
            draft.changeComments(comment -> framed.containsKey(comment.id())
                    ? CommentEdits.fitted(comment, arranged.bounds(framed.get(comment.id())))
                    : comment);
        });
    }

    /**
     * Places only what has no position, below what has. The edit suits any version of the document, as {@link
     * History#settle} needs: versions that are alike in this graph get one shared layout.
     */
    public static Edit missing(Graph graph, BooleanSupplier cancelled) {
        List<Item> placed = graph.placed();
        Box taken = graph.bounds(placed);
        Point corner = placed.isEmpty() ? Point.ORIGIN : new Point(taken.x(), taken.bottom() + CLEARANCE);
        Arrangement arrangement = arrange(graph, graph.unplaced(), corner, cancelled);
        Edit fill = graph.edit(
                draft -> arrangement.applyTo(draft, Set.copyOf(draft.before().unplaced())::contains));
        IdentityHashMap<Obj, IdentityHashMap<GraphLayout, GraphLayout>> filled = new IdentityHashMap<>();
        String name = graph.name();
        return document -> {
            Blueprint blueprint = document.content().blueprint(name);
            if (blueprint == null || arrangement.positions().isEmpty()) {
                return document;
            }
            GraphLayout layout = filled.computeIfAbsent(blueprint.json(), unused -> new IdentityHashMap<>())
                    .computeIfAbsent(
                            document.layout().graph(name),
                            unused -> fill.apply(document).layout().graph(name));
            return document.withLayout(document.layout().with(name, layout));
        };
    }

    private static Arrangement arrange(Graph graph, List<Item> items, Point corner, BooleanSupplier cancelled) {
        Set<Item> chosen = Set.copyOf(items);
        List<GraphLink> links = graph.links().stream()
                .filter(link -> link.liesWithin(chosen) && !link.source().equals(link.target()))
                .toList();
        Arrangement found = items.isEmpty() || items.size() + links.size() > MOST_FOR_ELK
                ? new Arrangement(ColumnLayout.of(graph, items, links), Map.of())
                : ElkLayout.of(graph, items, links, cancelled);
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        Arrangement placed = found.from(NodeMetrics.snapped(corner));
        return placed.bends().isEmpty() ? placed : Detours.needed(graph, placed);
    }
}
