package dev.tickwire.ui.tests;

import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Shell;
import dev.tickwire.ui.Views;
import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Lists the level's scenarios, runs them, and opens one, or one of its failures, in the debugger. */
final class TestsPanel extends VBox {

    @FXML
    private HBox bar;

    @FXML
    private Label summary;

    @FXML
    private ListView<TestRow> list;

    TestsPanel(Shell shell, TestsModel model) {
        Views.load(this, "tests");
        bar.getChildren().addAll(0, List.of(labelled(shell, Action.RUN_TESTS), labelled(shell, Action.SAVE_SCENARIO)));
        summary.textProperty().bind(model.summary);
        list.setItems(model.rows);
        list.setPlaceholder(Views.emptyState(
                Feather.CHECK_CIRCLE, "This level has no tests yet. Play it, then save the run as a scenario."));
        list.setCellFactory(unused -> new RowCell());
        list.setOnKeyPressed(key -> {
            TestRow row = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.ENTER && row != null) {
                row.open().run();
            }
        });
    }

    private static Button labelled(Shell shell, Action action) {
        Button button = shell.actions().button(action);
        button.setText(action.label());
        button.getStyleClass().add("labelled");
        return button;
    }

    private static final class RowCell extends ListCell<TestRow> {

        RowCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (!isEmpty()) {
                    getItem().open().run();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable TestRow row, boolean empty) {
            super.updateItem(row, empty);
            setAccessibleText(row == null ? null : row.text() + ", " + row.detail());
            setGraphic(row == null ? null : line(row));
        }

        private static HBox line(TestRow row) {
            FontIcon icon = new FontIcon(
                    switch (row.kind()) {
                        case NOT_RUN -> Feather.FILM;
                        case PASSED -> Feather.CHECK_CIRCLE;
                        case FAILED -> Feather.X_CIRCLE;
                        case WARNING -> Feather.ALERT_TRIANGLE;
                        case FAILURE, REFUSAL -> Feather.CORNER_DOWN_RIGHT;
                        case NEVER_RAN -> Feather.EYE_OFF;
                    });
            Label text = Views.text(PlainText.of(row.text()));
            Label detail = Views.text(PlainText.of(row.detail()), "muted");
            HBox line = row.kind() == TestRow.Kind.FAILURE
                    ? new HBox(icon, new VBox(text, detail))
                    : new HBox(icon, text, detail);
            line.getStyleClass()
                    .addAll(
                            "test-row",
                            row.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
            return line;
        }
    }
}
