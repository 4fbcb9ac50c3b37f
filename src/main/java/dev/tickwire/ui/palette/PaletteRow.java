package dev.tickwire.ui.palette;

import dev.tickwire.runtime.NodeType;
import dev.tickwire.runtime.types.Category;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A row of the node palette. */
sealed interface PaletteRow {
    record Heading(Category category, boolean open) implements PaletteRow {}

    record Entry(NodeType type) implements PaletteRow {}

    /** The types that match a search, or without one the categories, of which the open ones list their types. */
    static List<PaletteRow> list(Collection<NodeType> types, String query, Set<Category> open) {
        List<PaletteRow> rows = new ArrayList<>();
        if (!query.isBlank()) {
            Fuzzy.rank(query, types, NodeType::name, type -> UnrealNames.of(type.name()), NodeType::help)
                    .forEach(type -> rows.add(new Entry(type)));
            return rows;
        }
        types.stream()
                .collect(Collectors.groupingBy(NodeType::category, TreeMap::new, Collectors.toList()))
                .forEach((category, members) -> {
                    rows.add(new Heading(category, open.contains(category)));
                    if (open.contains(category)) {
                        members.forEach(type -> rows.add(new Entry(type)));
                    }
                });
        return rows;
    }
}
