package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The problems of one blueprint, by the item or link that shows them. Each list has its errors first. */
public record GraphProblems(Map<Item, List<Problem>> items, Map<GraphLink, List<Problem>> links) {
    public static final GraphProblems NONE = new GraphProblems(Map.of(), Map.of());

    /** @param problems of the whole document, errors first */
    public static GraphProblems of(List<Problem> problems, Graph graph) {
        GraphProblems found = new GraphProblems(new HashMap<>(), new HashMap<>());
        List<Link> links = graph.blueprint().links();
        for (Problem problem : problems) {
            if (!(problem.place() instanceof Place.InGraph place)
                    || !place.blueprint().equals(graph.name())) {
                continue;
            }
            if (place instanceof Place.OfNode node) {
                note(found.items, Item.node(node.node()), problem);
            } else if (place instanceof Place.OfItem item) {
                note(found.items, item.item(), problem);
            } else if (place instanceof Place.OfLink link && link.index() < links.size()) {
                note(found.links, GraphLink.of(links.get(link.index())), problem);
            }
        }
        return found;
    }

    private static <K> void note(Map<K, List<Problem>> problems, K key, Problem problem) {
        problems.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(problem);
    }

    public List<Problem> of(Item item) {
        return items.getOrDefault(item, List.of());
    }

    public List<Problem> of(GraphLink link) {
        return links.getOrDefault(link, List.of());
    }
}
