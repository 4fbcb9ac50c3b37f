package dev.tickwire.ui.palette;

import dev.tickwire.ui.Views;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionModel;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Lets the arrows and Enter work a list while the focus stays in its search field. */
public final class ListKeys {
    private ListKeys() {}

    /** Enter acts on the selected row. */
    public static <T> void onEnter(Node focused, SelectionModel<T> rows, Consumer<T> act) {
        focused.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && rows.getSelectedItem() != null) {
                event.consume();
                act.accept(rows.getSelectedItem());
            }
        });
    }

    public static <T> void forward(Node search, ListView<T> list, Consumer<T> act) {
        onEnter(search, list.getSelectionModel(), act);
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                event.consume();
                move(list, event.getCode() == KeyCode.DOWN ? 1 : -1);
            }
        });
    }

    /** Selects a neighbouring row, and scrolls to it. */
    public static void move(ListView<?> list, int by) {
        int last = list.getItems().size() - 1;
        int next = Math.max(0, Math.min(list.getSelectionModel().getSelectedIndex() + by, last));
        list.getSelectionModel().select(next);
        Views.scrollIntoView(list, next);
    }
}
