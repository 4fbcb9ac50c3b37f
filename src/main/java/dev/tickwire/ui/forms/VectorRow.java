package dev.tickwire.ui.forms;

import dev.tickwire.ui.Views;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A field for each axis of a vector, after the axis's letter. */
public final class VectorRow extends HBox {
    public VectorRow() {
        getStyleClass().add("vector-editor");
    }

    /** The letter shows for as long as the field does. */
    public void add(String axis, TextEntry entry) {
        Label letter = new Label(axis);
        letter.getStyleClass().add("axis-" + axis);
        letter.setMinWidth(USE_PREF_SIZE);
        entry.visibleProperty().subscribe(shown -> Views.showIf(letter, shown));
        setHgrow(entry, Priority.ALWAYS);
        getChildren().addAll(letter, entry);
    }
}
