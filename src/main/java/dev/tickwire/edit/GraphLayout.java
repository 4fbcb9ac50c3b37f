package dev.tickwire.edit;

import java.util.List;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * How one blueprint looks.
 *
 * @param positions the top left corner of each node and terminal
 * @param bends the points that a link passes through, in order
 */
public record GraphLayout(PMap<Item, Point> positions, PMap<GraphLink, List<Point>> bends, List<Comment> comments) {

    public static final GraphLayout EMPTY = new GraphLayout(HashTreePMap.empty(), HashTreePMap.empty(), List.of());
}
