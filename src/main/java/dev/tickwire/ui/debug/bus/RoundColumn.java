package dev.tickwire.ui.debug.bus;

import com.google.common.collect.Iterables;
import dev.tickwire.sim.timeline.inspection.Happening;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.debug.rows.LineList;
import dev.tickwire.ui.forms.FormLayout;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.control.IndexedCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The view of one {@link Round}. */
final class RoundColumn extends VBox {

    private final LineList<BusRow> list;
    private final FormLayout layout = new FormLayout("round-column");

    /** @param moved called when rows may have come to other places on the screen */
    RoundColumn(LineList<BusRow> list, Runnable moved) {
        this.list = list;
        list.needsLayoutProperty().subscribe(moved);
        list.skinProperty()
                .subscribe(() ->
                        Views.flowOf(list).orElseThrow().positionProperty().subscribe(moved));
        layout.put("list", list).put("title", "").put("state", "").loadInto(this);
    }

    void show(Round shown, @Nullable Happening selected) {
        layout.put("title", shown.title().toUpperCase(Locale.ROOT)).put("state", shown.state());
        Views.setState(this, "running", shown.status() == Happening.Status.RUNNING);
        Views.setState(this, "dropped", shown.dropped());
        BusRow picked = list.getSelectionModel().getSelectedItem();
        if (!shown.rows().equals(list.getItems())) {
            list.getItems().setAll(shown.rows());
            Views.scrollIntoView(list, shown.runningRow());
        }
        int same = picked != null && picked.happening().equals(selected)
                ? shown.rows().indexOf(picked)
                : -1;
        list.getSelectionModel().select(same >= 0 ? same : rowOf(selected));
    }

    /** The happenings whose rows are in view. */
    List<Happening> inView() {
        int first = Math.max(0, (int) Math.ceil(-middleOf(0) / LineList.ROW_HEIGHT));
        return IntStream.iterate(
                        first, row -> row < list.getItems().size() && middleOf(row) < list.getHeight(), row -> row + 1)
                .mapToObj(list.getItems()::get)
                .filter(BusRow.Head.class::isInstance)
                .map(BusRow::happening)
                .toList();
    }

    /** -1 if it is not in this column. */
    int rowOf(@Nullable Happening happening) {
        return happening == null ? -1 : Iterables.indexOf(list.getItems(), row -> happening.equals(row.happening()));
    }

    /** The height of a row in this column; for one out of view, the edge behind which it is. */
    double heightOf(int row) {
        return list.getLayoutY() + Math.max(0, Math.min(list.getHeight(), middleOf(row)));
    }

    private double middleOf(int row) {
        IndexedCell<?> first =
                Views.flowOf(list).map(flow -> flow.getFirstVisibleCell()).orElse(null);
        return first == null ? 0 : first.getLayoutY() + (row - first.getIndex() + 0.5) * LineList.ROW_HEIGHT;
    }
}
