package dev.tickwire.ui.palette;

import dev.tickwire.text.EventTitles;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A row that tells of a place in a text that wraps, with a button for its first remedy and a menu of any others. */
public final class PlaceCell<T> extends ListCell<T> {

    /** @param kind the row's style class, which chooses its icon */
    public record Told(
            String kind,
            String place,
            String words,
            @Nullable String details,
            List<Remedy> remedies) {}

    public record Remedy(String label, Runnable action) {
        MenuItem item() {
            return Views.menuItem(label, null, action);
        }
    }

    private final Function<T, Told> telling;

    @FXML
    private HBox row;

    @FXML
    private Label place;

    @FXML
    private Label words;

    @FXML
    private Button fix;

    @FXML
    private MenuButton others;

    private PlaceCell(Function<T, Told> telling, Consumer<T> reveal) {
        this.telling = telling;
        Views.load(this, "place-row");
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !isEmpty()) {
                reveal.accept(getItem());
            }
        });
    }

    /** Gives a list such rows. A click or Enter reveals one. */
    public static <T> void install(ListView<T> list, Function<T, Told> telling, Consumer<T> reveal) {
        list.setCellFactory(unused -> new PlaceCell<>(telling, reveal));
        ListKeys.onEnter(list, list.getSelectionModel(), reveal);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        Told told = item == null || empty ? null : telling.apply(item);
        setGraphic(told == null ? null : row);
        setTooltip(told == null || told.details() == null ? null : new Tooltip(told.details()));
        if (told == null) {
            return;
        }
        row.getStyleClass().setAll("row", told.kind());
        place.setText(EventTitles.in(told.place()));
        words.setText(told.words());
        setAccessibleText(told.kind() + ", " + place.getText() + ": " + told.words());
        List<Remedy> remedies = told.remedies();
        fix.setVisible(!remedies.isEmpty());
        fix.setText(remedies.isEmpty() ? null : remedies.get(0).label());
        fix.setOnAction(event -> remedies.get(0).action().run());
        others.setVisible(remedies.size() > 1);
        others.getItems().setAll(remedies.stream().skip(1).map(Remedy::item).toList());
    }

    @Override
    protected double computePrefHeight(double width) {
        double available = (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
        return isEmpty()
                ? super.computePrefHeight(width)
                : row.prefHeight(available) + snappedTopInset() + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        layoutInArea(row, 0, 0, getWidth(), getHeight(), 0, getInsets(), HPos.LEFT, VPos.CENTER);
    }
}
