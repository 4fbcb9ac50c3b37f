package dev.tickwire.ui.problems;

import dev.tickwire.edit.merge.Conflict;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.problems.ConflictsPanel.FileConflict;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** A conflict, with each side's version beside the button that chooses it. */
final class ConflictCell extends ListCell<FileConflict> {
    @FXML
    private GridPane row;

    @FXML
    private Label subject;

    @FXML
    private Label mine;

    @FXML
    private Label theirs;

    @FXML
    private Button keepMine;

    @FXML
    private Button takeTheirs;

    /** @param choose is told whether theirs was chosen */
    ConflictCell(Consumer<FileConflict> reveal, BiConsumer<FileConflict, Boolean> choose) {
        Views.load(this, "conflict-row");
        keepMine.setOnAction(event -> choose.accept(getItem(), false));
        takeTheirs.setOnAction(event -> choose.accept(getItem(), true));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !isEmpty()) {
                reveal.accept(getItem());
            }
        });
    }

    @Override
    protected void updateItem(@Nullable FileConflict item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null || empty ? null : row);
        if (item == null || empty) {
            setTooltip(null);
            return;
        }
        Conflict conflict = item.conflict();
        subject.setText(item.prefix() + conflict.subject());
        mine.setText(conflict.mineInWords());
        theirs.setText(conflict.theirsInWords());
        Views.setState(mine, "absent", conflict.mine() == null);
        Views.setState(theirs, "absent", conflict.theirs() == null);
        setAccessibleText(subject.getText() + "\nMine: " + mine.getText() + "\nTheirs: " + theirs.getText());
        setTooltip(new Tooltip(getAccessibleText()));
    }
}
