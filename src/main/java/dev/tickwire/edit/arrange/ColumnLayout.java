package dev.tickwire.edit.arrange;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.Point;
import dev.tickwire.edit.graph.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A layout in linear time for graphs too large for ELK. Items go into columns by their distance from where the flow
 * starts, and the columns wrap like words into lines, so that the whole is about the shape of a screen.
 */
final class ColumnLayout {
    private static final double COLUMN_GAP = 64;
    private static final double ROW_GAP = 32;
    private static final double ASPECT = 1.6;
    private static final int TALLEST_COLUMN = 16;

    private ColumnLayout() {}

    static Map<Item, Point> of(Graph graph, List<Item> items, List<GraphLink> links) {
        double area = items.stream()
                .map(graph::metrics)
                .mapToDouble(size -> (size.width() + COLUMN_GAP) * (size.height() + ROW_GAP))
                .sum();
        double lineWidth = Math.sqrt(area * ASPECT);
        Map<Item, Point> positions = new HashMap<>();
        double x = 0;
        double top = 0;
        double bottom = 0;
        for (List<Item> column : columns(items, links)) {
            if (x > lineWidth) {
                x = 0;
                top = bottom + ROW_GAP;
            }
            double y = top;
            double width = 0;
            for (Item item : column) {
                positions.put(item, new Point(x, y));
                y += graph.metrics(item).height() + ROW_GAP;
                width = Math.max(width, graph.metrics(item).width());
            }
            x += width + COLUMN_GAP;
            bottom = Math.max(bottom, y);
        }
        return positions;
    }

    /** Breadth first from each item that nothing leads to, then from whatever only cycles reach. */
    private static List<List<Item>> columns(List<Item> items, List<GraphLink> links) {
        ListMultimap<Item, GraphLink> leaving = Multimaps.index(links, GraphLink::source);
        Set<Item> led = new HashSet<>(Lists.transform(links, GraphLink::target));
        List<List<Item>> columns = new ArrayList<>();
        Set<Item> seen = new HashSet<>();
        for (Item start :
                items.stream().sorted(Comparator.comparing(led::contains)).toList()) {
            List<Item> layer = seen.add(start) ? List.of(start) : List.of();
            while (!layer.isEmpty()) {
                columns.addAll(Lists.partition(layer, TALLEST_COLUMN));
                layer = layer.stream()
                        .flatMap(item -> leaving.get(item).stream().map(GraphLink::target))
                        .filter(seen::add)
                        .toList();
            }
        }
        return columns;
    }
}
