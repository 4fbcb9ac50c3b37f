package dev.tickwire.ui.palette;

import dev.tickwire.runtime.types.Catalog;
import dev.tickwire.runtime.types.Category;
import dev.tickwire.runtime.types.NodeType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The rows of the node palette: categories that fold, or the types that match a search. */
final class NodePaletteModel {
    sealed interface Row {}

    record Heading(Category category, boolean open) implements Row {}

    record Entry(NodeType type) implements Row {}

    private final ObservableValue<Catalog> catalog;
    private final StringProperty query = new SimpleStringProperty("");
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final Set<Category> open = new HashSet<>();

    NodePaletteModel(ObservableValue<Catalog> catalog) {
        this.catalog = catalog;
        catalog.subscribe(now -> refresh());
        query.addListener((property, old, now) -> refresh());
    }

    StringProperty query() {
        return query;
    }

    ObservableList<Row> rows() {
        return rows;
    }

    void toggle(Category category) {
        if (!open.remove(category)) {
            open.add(category);
        }
        refresh();
    }

    private void refresh() {
        Collection<NodeType> types = catalog.getValue().nodeTypes();
        if (!query.get().isBlank()) {
            rows.setAll(
                    Fuzzy.rank(query.get(), types, NodeType::name, type -> UnrealNames.of(type.name()), NodeType::help)
                            .stream()
                            .map(Entry::new)
                            .toList());
            return;
        }
        List<Row> all = new ArrayList<>();
        types.stream()
                .collect(Collectors.groupingBy(NodeType::category, TreeMap::new, Collectors.toList()))
                .forEach((category, members) -> {
                    all.add(new Heading(category, open.contains(category)));
                    if (open.contains(category)) {
                        members.forEach(type -> all.add(new Entry(type)));
                    }
                });
        rows.setAll(all);
    }
}
