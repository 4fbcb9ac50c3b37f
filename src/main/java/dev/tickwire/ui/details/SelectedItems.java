package dev.tickwire.ui.details;

import dev.tickwire.edit.Edit;
import dev.tickwire.edit.EditRefused;
import dev.tickwire.edit.Item;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.runtime.NodeType;
import dev.tickwire.ui.Editing;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The items of a graph that a page is about. While this stays equal, the page is only refreshed.
 *
 * @param type that all of them have; null unless they are nodes of one type
 */
record SelectedItems(
        Editing editing,
        String blueprint,
        List<Item> items,
        @Nullable NodeType type) {
    /** Those of the items that still exist; null if none does. */
    static @Nullable SelectedItems of(Editing editing, String blueprint, Collection<Item> chosen) {
        if (editing.content().blueprint(blueprint) == null) {
            return null;
        }
        Graph graph = editing.graph(blueprint);
        List<Item> items = chosen.stream().filter(graph::has).toList();
        List<@Nullable String> types = items.stream()
                .map(graph::node)
                .map(node -> node == null ? null : node.type())
                .distinct()
                .toList();
        String type = types.size() == 1 ? types.get(0) : null;
        return items.isEmpty()
                ? null
                : new SelectedItems(
                        editing,
                        blueprint,
                        items,
                        type == null ? null : graph.catalog().nodeType(type));
    }

    Item first() {
        return items.get(0);
    }

    /** @throws EditRefused if the blueprint is gone */
    Graph graph() {
        return editing.graph(blueprint);
    }

    /** Something about each item that still has it. A field reads once more as it leaves, when its item may be gone. */
    <T> List<T> each(BiFunction<Graph, Item, @Nullable T> read) {
        return editing.content().blueprint(blueprint) == null
                ? List.of()
                : items.stream()
                        .flatMap(item -> Stream.ofNullable(read.apply(graph(), item)))
                        .toList();
    }

    boolean apply(String label, Function<Graph, Edit> change) {
        return editing.apply(label, document -> change.apply(graph()).apply(document));
    }
}
