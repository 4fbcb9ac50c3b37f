package dev.tickwire.ui.problems;

import dev.tickwire.edit.diff.Change;
import dev.tickwire.ui.Action;
import dev.tickwire.ui.Session;
import dev.tickwire.ui.Views;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** The list of changes since the document was saved. A click or Enter shows one. */
public final class ChangesPanel extends BorderPane {
    @FXML
    private Label summary;

    @FXML
    private CheckBox colour;

    @FXML
    private ListView<Change> list;

    public ChangesPanel(Session session) {
        ChangesViewModel model = new ChangesViewModel(session.editing(), session.navigation());
        Views.load(this, "changes");
        summary.textProperty().bind(model.summary());
        // The canvas owns that switch, and is built by the time this panel is first shown.
        sceneProperty().addListener((property, old, scene) -> {
            BooleanProperty colouring = session.shell().actions().toggle(Action.SHOW_CHANGES);
            if (colouring != null) {
                colour.selectedProperty().bindBidirectional(colouring);
            }
        });
        list.setItems(model.changes());
        list.setPlaceholder(Views.emptyState(
                Feather.GIT_COMMIT, "What you change in the level or its blueprints is listed here until you save."));
        list.setCellFactory(unused -> new ChangeCell(model));
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Change selected = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && selected != null) {
                model.reveal(selected);
                event.consume();
            }
        });
    }

    private static final class ChangeCell extends RowCell<Change> {
        ChangeCell(ChangesViewModel model) {
            super(model::reveal);
        }

        @Override
        void show(Change change) {
            Feather symbol = switch (change.kind()) {
                case ADDED -> Feather.PLUS_CIRCLE;
                case REMOVED -> Feather.MINUS_CIRCLE;
                case CHANGED -> Feather.EDIT_2;
            };
            fill(symbol, change.kind().name().toLowerCase(Locale.ROOT), change.subject(), change.text());
        }
    }
}
