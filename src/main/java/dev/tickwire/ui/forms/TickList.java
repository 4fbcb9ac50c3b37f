package dev.tickwire.ui.forms;

import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ListView;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.KeyCode;
import javafx.util.StringConverter;

/** Gives each row of a list a tick box, which Space toggles. */
public final class TickList {
    private TickList() {}

    public static <T> void install(ListView<T> list, Function<T, BooleanProperty> ticked, Function<T, String> words) {
        list.setCellFactory(CheckBoxListCell.forListView(ticked::apply, new StringConverter<T>() {
            @Override
            public String toString(T row) {
                return words.apply(row);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("the list is not editable");
            }
        }));
        list.setOnKeyPressed(key -> {
            T row = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.SPACE && row != null) {
                ticked.apply(row).set(!ticked.apply(row).get());
            }
        });
    }
}
