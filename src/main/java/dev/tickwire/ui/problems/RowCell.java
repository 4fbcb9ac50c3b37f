package dev.tickwire.ui.problems;

import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** A row with an icon, a place and a text that wraps to the list's width. */
abstract class RowCell<T> extends ListCell<T> {
    private final FontIcon icon = new FontIcon();
    private final Label place = new Label();
    private final Label text = new Label();
    private final HBox row = new HBox(icon, place, text);

    RowCell(Consumer<T> clicked) {
        row.setAlignment(Pos.CENTER_LEFT);
        row.getStyleClass().add("row");
        place.getStyleClass().add("place");
        place.setMnemonicParsing(false);
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !isEmpty()) {
                clicked.accept(getItem());
            }
        });
    }

    abstract void show(T item);

    final void append(Node control) {
        row.getChildren().add(control);
    }

    /** @param kind the row's style class, which colours its icon */
    final void fill(Ikon symbol, String kind, String where, String words) {
        icon.setIconCode(symbol);
        row.getStyleClass().setAll("row", kind);
        place.setText(where);
        text.setText(words);
        setAccessibleText(kind + ", " + where + ": " + words);
    }

    @Override
    protected final void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null || empty ? null : row);
        if (item != null && !empty) {
            show(item);
        }
    }

    @Override
    protected final double computePrefHeight(double width) {
        double available = (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
        return isEmpty()
                ? super.computePrefHeight(width)
                : row.prefHeight(available) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected final void layoutChildren() {
        super.layoutChildren();
        row.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                getWidth() - snappedLeftInset() - snappedRightInset(),
                getHeight() - snappedTopInset() - snappedBottomInset());
    }
}
