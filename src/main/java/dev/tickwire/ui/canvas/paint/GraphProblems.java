package dev.tickwire.ui.canvas.paint;

import dev.tickwire.check.Problem;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.GraphPart;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Place;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.model.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The problems of one blueprint, by the item or link that shows them. Each list has its errors first. */
public record GraphProblems(Map<GraphPart, List<Problem>> byPart) {
    public static final GraphProblems NONE = new GraphProblems(Map.of());

    /** @param problems of the whole document, errors first */
    public static GraphProblems of(List<Problem> problems, Graph graph) {
        Map<GraphPart, List<Problem>> byPart = new HashMap<>();
        for (Problem problem : problems) {
            GraphPart part = problem.place() instanceof Place.InGraph place
                            && place.blueprint().equals(graph.name())
                    ? partAt(place, graph.blueprint().links())
                    : null;
            if (part != null) {
                byPart.computeIfAbsent(part, unused -> new ArrayList<>(1)).add(problem);
            }
        }
        return new GraphProblems(byPart);
    }

    private static @Nullable GraphPart partAt(Place place, List<Link> links) {
        if (place instanceof Place.OfLink link && link.index() < links.size()) {
            return GraphLink.of(links.get(link.index()));
        }
        return place instanceof Place.OfNode node
                ? Item.node(node.node())
                : place instanceof Place.OfItem item ? item.item() : null;
    }

    public List<Problem> of(GraphPart part) {
        return byPart.getOrDefault(part, List.of());
    }
}
