package dev.tickwire.ui.palette;

import dev.tickwire.ui.PacedCell;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A row with a name, and a muted note at its right. A click picks it. */
public final class NotedCell<T> extends PacedCell<T> {
    private final Function<T, String> nameOf;
    private final Function<T, String> noteOf;
    private final Function<T, @Nullable Node> graphicOf;

    private final Label name = new Label();
    private final Label note = new Label();
    private final HBox row = new HBox(12, name, note);

    public NotedCell(Function<T, String> nameOf, Function<T, String> noteOf, Consumer<T> onPick) {
        this(nameOf, noteOf, item -> null, onPick);
    }

    public NotedCell(
            Function<T, String> nameOf,
            Function<T, String> noteOf,
            Function<T, @Nullable Node> graphicOf,
            Consumer<T> onPick) {
        this.nameOf = nameOf;
        this.noteOf = noteOf;
        this.graphicOf = graphicOf;
        row.setAlignment(Pos.CENTER_LEFT);
        name.setMinWidth(USE_PREF_SIZE);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setGraphicTextGap(7);
        HBox.setHgrow(name, Priority.ALWAYS);
        note.getStyleClass().addAll("muted", "note");
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                onPick.accept(getItem());
            }
        });
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        showContent(item == null ? null : row);
        if (item != null) {
            name.setText(nameOf.apply(item));
            name.setGraphic(graphicOf.apply(item));
            note.setText(noteOf.apply(item));
            setAccessibleText(name.getText() + " " + note.getText());
        }
    }
}
