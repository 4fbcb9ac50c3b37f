package dev.tickwire.edit;

import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** How each blueprint of a document looks, by name. Its maps are persistent, so that undo steps share them. */
public record Layout(PMap<String, GraphLayout> graphs) {

    public static final Layout EMPTY = new Layout(HashTreePMap.empty());

    public GraphLayout graph(String blueprint) {
        return graphs.getOrDefault(blueprint, GraphLayout.EMPTY);
    }

    public Layout with(String blueprint, GraphLayout graph) {
        return new Layout(graph.equals(GraphLayout.EMPTY) ? graphs.minus(blueprint) : graphs.plus(blueprint, graph));
    }
}
