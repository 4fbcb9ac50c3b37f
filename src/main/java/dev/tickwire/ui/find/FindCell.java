package dev.tickwire.ui.find;

import dev.tickwire.ui.Views;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A row of a badge, a text and a muted note, which acts on a click. */
final class FindCell<T> extends ListCell<T> {
    private static final double SHORTEST_TEXT = 120;

    private final Map<Label, Function<T, String>> columns = new LinkedHashMap<>();
    private final HBox row = new HBox(10);

    FindCell(Function<T, String> badge, Function<T, String> text, Function<T, String> note, Consumer<T> onClick) {
        column("find-badge", badge);
        Label main = column("find-text", text);
        main.setPrefWidth(0);
        main.setMinWidth(SHORTEST_TEXT);
        main.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(main, Priority.ALWAYS);
        column("muted", note);
        row.setAlignment(Pos.CENTER_LEFT);
        // Without a width of its own the cell takes the list's, and long text is cut short instead of scrolling.
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (!isEmpty()) {
                onClick.accept(getItem());
            }
        });
    }

    private Label column(String styleClass, Function<T, String> text) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        columns.put(label, text);
        row.getChildren().add(label);
        return label;
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : row);
        if (item != null) {
            columns.forEach((label, text) -> {
                label.setText(text.apply(item));
                Views.showIf(label, !label.getText().isEmpty());
            });
            setAccessibleText(columns.keySet().stream().map(Label::getText).collect(Collectors.joining(" ")));
        }
    }
}
