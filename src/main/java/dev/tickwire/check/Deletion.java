package dev.tickwire.check;

import dev.tickwire.edit.Document;
import dev.tickwire.edit.Edit;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.GraphEdits;
import dev.tickwire.runtime.catalog.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The edit that deletes nodes. {@link Fix#all} knows it, and makes many as one. */
public record Deletion(String blueprint, Catalog catalog, List<Item> nodes) implements Edit {
    /** One for each blueprint. */
    static Collection<Deletion> merged(List<Deletion> all) {
        Map<String, Deletion> merged = new LinkedHashMap<>();
        all.forEach(each -> merged.computeIfAbsent(
                        each.blueprint, name -> new Deletion(name, each.catalog, new ArrayList<>()))
                .nodes
                .addAll(each.nodes));
        return merged.values();
    }

    @Override
    public Document apply(Document document) {
        return GraphEdits.delete(Graph.of(document, blueprint, catalog), nodes, List.of())
                .apply(document);
    }
}
