package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.forms.Form;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.forms.Live;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * For each output with several links, the order in which they fire, with buttons to change it.
 *
 * @param chosen the link whose output alone is shown; null for all outputs of the source
 */
record FiringOrder(SelectedItems source, @Nullable GraphLink chosen) {
    private static final int MOST_ROWS = 8;

    /** Its words are made when it is shown, as an output may have thousands of links. */
    private record Row(int rank, Port to, Graph graph) {
        @Override
        public String toString() {
            return (rank + 1) + "   " + Descriptions.name(to, graph);
        }
    }

    Node view() {
        return Live.when(
                () -> !linksByPin().isEmpty(),
                () -> new Form()
                        .section("Firing order")
                        .add(Live.each(() -> linksByPin().keySet(), this::listOf)));
    }

    private Map<String, List<GraphLink>> linksByPin() {
        Map<String, List<GraphLink>> byPin = source.graph().links(source.first(), Side.OUT).stream()
                .filter(link -> !link.to().isTerminal())
                .filter(link -> chosen == null || link.from().equals(chosen.from()))
                .collect(Collectors.groupingBy(link -> link.from().pin(), TreeMap::new, Collectors.toList()));
        byPin.values().removeIf(links -> links.size() < 2);
        return byPin;
    }

    private Node listOf(String pin) {
        Supplier<List<GraphLink>> links = () -> linksByPin().getOrDefault(pin, List.of());
        ListView<Row> list = new ListView<>();

        list.setFixedCellSize(24);
        MultipleSelectionModel<Row> selection = list.getSelectionModel();
        Live.follow(list, same -> {
            List<GraphLink> all = links.get();
            int rank = selection.isEmpty() && chosen != null ? all.indexOf(chosen) : selection.getSelectedIndex();
            Graph graph = source.graph();
            List<Row> rows = IntStream.range(0, all.size())
                    .mapToObj(at -> new Row(at, all.get(at).to(), graph))
                    .toList();
            if (!rows.equals(list.getItems())) {
                list.getItems().setAll(rows);
                selection.select(Math.max(0, Math.min(rank, rows.size() - 1)));
                list.setPrefHeight(Math.min(rows.size(), MOST_ROWS) * list.getFixedCellSize() + 2);
            }
        });
        IntConsumer move = by -> {
            int rank = selection.getSelectedIndex();
            if (rank >= 0
                    && source.apply(
                            "Reorder links",
                            graph -> LinkEdits.reorder(graph, links.get().get(rank), rank + by))) {
                selection.select(Math.max(0, Math.min(rank + by, list.getItems().size() - 1)));
                Views.scrollIntoView(list, selection.getSelectedIndex());
            }
        };
        return new FormLayout("firing-order")
                .put("pin", pin)
                .put("earlier", Views.iconButton(Feather.CHEVRON_UP, "Fire earlier", () -> move.accept(-1)))
                .put("later", Views.iconButton(Feather.CHEVRON_DOWN, "Fire later", () -> move.accept(1)))
                .put("links", list)
                .load();
    }
}
