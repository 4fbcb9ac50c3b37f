package dev.tickwire.ui;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Lays out a row of the level's tree or the project's list. A list makes dozens in one frame, for which FXML is too slow. */
public final class TreeLine extends HBox {
    public TreeLine(Node fold, Node icon, Label label, Label note, Button add) {
        super(fold, icon, label, note, add);
        getStyleClass().add("level-row");
        fold.getStyleClass().add("fold");
        label.getStyleClass().add("row-label");
        note.getStyleClass().add("muted");
        setHgrow(note, Priority.ALWAYS);
        add.setFocusTraversable(false);
        Views.showIf(add, false);
        Views.addOnceShown(add);
    }
}
