package dev.tickwire.ui.debug;

import dev.tickwire.sim.timeline.Happening;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The view of one {@link Round}. */
final class RoundColumn extends VBox {
    private final Label title = new Label();
    private final Label state = new Label();
    private final LineList<BusRow> list;
    private final Map<Happening, Integer> rowNumbers = new HashMap<>();

    /** @param moved called when rows may have come to other places on the screen */
    RoundColumn(BusViewModel model, Runnable moved) {
        list = new LineList<>("Events of a round", model::labelled, BusRow::line, model::commands, model::pick);
        list.needsLayoutProperty().subscribe(moved);
        list.skinProperty()
                .subscribe(() ->
                        Objects.requireNonNull(list.flow()).positionProperty().subscribe(moved));
        title.getStyleClass().add("round-title");
        title.setMinWidth(USE_PREF_SIZE);
        state.getStyleClass().add("round-state");
        HBox header = new HBox(title, state);
        header.getStyleClass().add("round-header");
        getChildren().addAll(header, list);
        getStyleClass().add("round");
        setVgrow(list, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    void show(Round round, @Nullable Happening selected) {
        title.setText(round.title().toUpperCase(Locale.ROOT));
        state.setText(round.state());
        list.setAccessibleText(round.title());
        pseudoClassStateChanged(PseudoClass.getPseudoClass("running"), round.status() == Happening.Status.RUNNING);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("dropped"), round.dropped());
        BusRow picked = list.getSelectionModel().getSelectedItem();
        if (!round.rows().equals(list.getItems())) {
            list.getItems().setAll(round.rows());
            rowNumbers.clear();
            int running = round.runningRow();
            if (running >= 0) {
                list.bringIntoView(running);
            }
        }
        list.getSelectionModel().clearSelection();
        if (selected != null && has(selected)) {
            int same = picked != null && picked.happening().equals(selected)
                    ? list.getItems().indexOf(picked)
                    : -1;
            list.getSelectionModel().select(same >= 0 ? same : rowOf(selected));
        }
    }

    /** The happenings whose rows are in view. */
    List<Happening> inView() {
        List<BusRow> rows = list.getItems();
        int first = Math.max(0, (int) Math.ceil(-list.middleOf(0) / LineList.ROW_HEIGHT));
        List<Happening> seen = new ArrayList<>();
        for (int i = first; i < rows.size() && list.middleOf(i) < list.getHeight(); i++) {
            if (rows.get(i) instanceof BusRow.Head head) {
                seen.add(head.happening());
            }
        }
        return seen;
    }

    boolean has(Happening happening) {
        return rowOf(happening) >= 0;
    }

    /** The height of a happening's row in this column; for one out of view, the edge behind which it is. */
    double heightOf(Happening happening) {
        return list.getLayoutY() + Math.max(0, Math.min(list.getHeight(), list.middleOf(rowOf(happening))));
    }

    private int rowOf(Happening happening) {
        if (rowNumbers.isEmpty()) {
            for (int i = 0; i < list.getItems().size(); i++) {
                rowNumbers.putIfAbsent(list.getItems().get(i).happening(), i);
            }
        }
        return rowNumbers.getOrDefault(happening, -1);
    }
}
