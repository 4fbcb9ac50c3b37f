package dev.tickwire.ui.palette;

import dev.tickwire.ui.Views;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Lets the arrows and Enter work a list while the focus stays in its search field. */
public final class ListKeys {
    private ListKeys() {}

    public static <T> void forward(Node search, ListView<T> list, Consumer<T> onEnter) {
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && chosen != null) {
                event.consume();
                onEnter.accept(chosen);
            } else if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
                event.consume();
                move(list, event.getCode() == KeyCode.DOWN ? 1 : -1);
            }
        });
    }

    /** Selects a neighbouring row, and scrolls to it. */
    public static void move(ListView<?> list, int by) {
        int next = Math.max(
                0,
                Math.min(
                        list.getSelectionModel().getSelectedIndex() + by,
                        list.getItems().size() - 1));
        list.getSelectionModel().select(next);
        Views.scrollIntoView(list, next);
    }
}
