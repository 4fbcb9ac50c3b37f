package dev.tickwire.ui.details;

import dev.tickwire.edit.GraphLink;
import dev.tickwire.edit.Port;
import dev.tickwire.edit.graph.Graph;
import dev.tickwire.edit.graph.LinkEdits;
import dev.tickwire.edit.graph.Side;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.canvas.state.Descriptions;
import dev.tickwire.ui.forms.Form;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** For each output with several links, the order in which they fire, with buttons to change it. */
final class LinkOrderSheet implements Sheet {
    private static final int MOST_ROWS = 8;
    private static final double ROW_HEIGHT = 24;

    private final GraphEditing editing;
    private final @Nullable GraphLink selected;
    private final Form form = new Form();
    private final Map<String, ListView<GraphLink>> lists = new LinkedHashMap<>();

    /** @param selected the link whose output alone is shown; null for all outputs of the node */
    LinkOrderSheet(GraphEditing editing, @Nullable GraphLink selected) {
        this.selected = selected;
        this.editing = editing;
    }

    @Override
    public Node view() {
        return form;
    }

    @Override
    public void show(Graph graph) {
        Map<String, List<GraphLink>> byPin = graph.links(editing.item(), Side.OUT).stream()
                .filter(wire -> !wire.to().isTerminal())
                .filter(wire -> selected == null || wire.from().equals(selected.from()))
                .collect(Collectors.groupingBy(wire -> wire.from().pin(), TreeMap::new, Collectors.toList()));
        byPin.values().removeIf(wires -> wires.size() < 2);
        if (!byPin.keySet().equals(lists.keySet())) {
            lists.clear();
            form.getChildren().clear();
            form.section("Firing order");
            byPin.keySet().forEach(this::addList);
        }
        lists.forEach((pin, list) -> {
            List<GraphLink> wires = byPin.getOrDefault(pin, List.of());
            if (!wires.equals(list.getItems())) {
                GraphLink chosen = list.getItems().isEmpty()
                        ? selected
                        : list.getSelectionModel().getSelectedItem();
                list.getItems().setAll(wires);
                list.getSelectionModel().select(Math.max(0, list.getItems().indexOf(chosen)));
                list.setPrefHeight(Math.min(wires.size(), MOST_ROWS) * ROW_HEIGHT + 2);
            }
        });
        Views.showIf(form, !lists.isEmpty());
    }

    private void addList(String pin) {
        ListView<GraphLink> list = new ListView<>();
        list.setAccessibleText("Links of " + pin);
        list.getStyleClass().add("boxed");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable GraphLink wire, boolean empty) {
                super.updateItem(wire, empty);
                setText(wire == null ? null : (getIndex() + 1) + "   " + describe(wire.to()));
            }
        });
        lists.put(pin, list);
        Label label = Form.label(pin, list);
        form.wideRow(
                label,
                list,
                new HBox(
                        Views.iconButton(Feather.CHEVRON_UP, "Fire earlier", () -> move(list, -1)),
                        Views.iconButton(Feather.CHEVRON_DOWN, "Fire later", () -> move(list, 1))));
    }

    private String describe(Port target) {
        return editing.session().editing().content().blueprint(editing.blueprint()) == null
                ? target.item().id()
                : Descriptions.name(target, editing.graph());
    }

    private void move(ListView<GraphLink> list, int by) {
        int rank = list.getSelectionModel().getSelectedIndex();
        if (rank >= 0) {
            editing.apply(
                    "Reorder links",
                    graph -> LinkEdits.reorder(graph, list.getItems().get(rank), rank + by));
        }
    }
}
