package dev.tickwire.ui.tests;

import dev.tickwire.text.PlainText;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Actions;
import dev.tickwire.ui.Views;
import dev.tickwire.ui.forms.FormLayout;
import dev.tickwire.ui.palette.ListKeys;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Lists the level's scenarios, runs them, and opens one, or one of its failures, in the debugger. */
public final class TestsPanel extends VBox {

    public TestsPanel(Actions actions, TestsModel model) {
        ListView<TestRow> list = new ListView<>(model.rows);
        list.setCellFactory(unused -> new RowCell());
        ListKeys.onEnter(list, list.getSelectionModel(), row -> row.open().run());
        new FormLayout("tests")
                .buttons(actions, Action.RUN_TESTS, Action.SAVE_SCENARIO)
                .follow("summary", model.summary)
                .put("list", list)
                .loadInto(this);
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
            FontIcon icon = new FontIcon(row.kind().icon);
            Label text = Views.text(PlainText.of(row.text()));
            Label detail = Views.text(PlainText.of(row.detail()), "muted");
            Views.showIf(detail, !row.detail().isEmpty());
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
