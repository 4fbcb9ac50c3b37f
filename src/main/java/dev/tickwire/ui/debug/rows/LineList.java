package dev.tickwire.ui.debug.rows;

import dev.tickwire.ui.debug.Debugger;
import dev.tickwire.ui.forms.ContextMenus;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A virtualised list of {@link Line}s, whose commands are on each row, in its menu and on the keyboard. */
public final class LineList<T> extends ListView<T> {

    public static final double ROW_HEIGHT = 22;

    public LineList(Debugger debugger, Function<T, ListRow> rows) {
        getStyleClass().add("line-list");
        setFixedCellSize(ROW_HEIGHT);
        setMinHeight(0);
        setCellFactory(list -> new LineCell<>(rows, debugger::labelled));
        Supplier<Optional<ListRow>> selected =
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).map(rows);
        setOnContextMenuRequested(event -> selected.get()
                .ifPresent(row -> ContextMenus.show(
                        this,
                        row.commands().get().stream().map(Command::menuItem).toList(),
                        event.getScreenX(),
                        event.getScreenY())));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                selected.get()
                        .ifPresent(
                                event.getCode() == KeyCode.ENTER
                                        ? ListRow::open
                                        : row -> row.pick().run());
                event.consume();
            }
        });
    }

    /** Replaces the rows, and keeps the selection on the same row number. */
    public void show(List<T> rows) {
        int selected = getSelectionModel().getSelectedIndex();
        getItems().setAll(rows);
        if (selected >= 0 && selected < rows.size()) {
            getSelectionModel().select(selected);
        }
    }

    /** Words the rows in view again, without making new cells. */
    public void redraw() {
        lookupAll(".list-cell").forEach(cell -> ((LineCell<?>) cell).redraw());
    }
}
